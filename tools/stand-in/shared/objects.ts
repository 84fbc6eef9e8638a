/** Plain-data helpers, shared by the server and the clients. */

export type Data = Record<string, unknown>;

/** A document's data, as it is stored or as an update names it. */
export interface Stored extends Data {
  _id: string;
}

const OPERATOR = "__$OPERATOR$__";
const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const deletion = Object.freeze({ [OPERATOR]: "ForcedDeletion" });
export const replacement = (value: unknown): Data => ({ [OPERATOR]: "ForcedReplacement", value });
export const isDeletion = (value: unknown): boolean => isPlain(value) && value[OPERATOR] === "ForcedDeletion";
export const isReplacement = (value: unknown): value is { value: unknown } =>
  isPlain(value) && value[OPERATOR] === "ForcedReplacement";

export function isPlain(value: unknown): value is Data {
  if (value === null || typeof value !== "object") return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const isBranch = (value: unknown): value is Data => isPlain(value) && !(OPERATOR in value);

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");
}

/** Copies arrays and plain objects; anything else is passed on as it is. */
export function deepClone<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepClone) as Value;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as Value;
}

export function getProperty(object: unknown, path: string): unknown {
  const keys = object && Object.hasOwn(object, path) ? [path] : path.split(".");
  return keys.reduce((value, key) => (value as Data | undefined)?.[key], object);
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((branch, key) => (branch[key] ??= {}) as Data, object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value: Data): Data;
export function expandObject(value: unknown): unknown;
export function expandObject(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isBranch(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

type MergeOptions = Partial<Record<"inplace" | "overwrite" | "insertKeys" | "insertValues" | "recursive", boolean>>;

export function mergeObject<Target extends object>(
  original: Target,
  other: object = {},
  options: MergeOptions = {},
): Target {
  const { inplace = true, overwrite = true, insertKeys = true, insertValues = true, recursive = true } = options;
  const merge = (target: Data, source: Data, insert: boolean) => {
    for (const [key, value] of Object.entries(source)) {
      if (recursive && isBranch(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge((inplace ? original : deepClone(original)) as Data, expandObject(other as Data), insertKeys) as Target;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((entry, at) => equals(entry, b[at]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

/** An update's meaning: objects merge key by key, arrays are replaced whole, and operators are obeyed. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) throw new Error(`The key "${key}" is deprecated: use _del or _replace.`);
    if (value === undefined || key === "__proto__") continue;
    if (!isPlain(value)) target[key] = deepClone(value);
    else if (isDeletion(value)) delete target[key];
    else if (OPERATOR in value) target[key] = deepClone(value.value);
    else target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/**
 * The smallest changes that turn `before` into `after`. What `asked` replaces stays a replacement, and with `force`
 * every path that it names is included, changed or not.
 */
export function difference(before: Data, after: Data, asked: Data = {}, force = false): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const [old, wish] = [before[key], asked[key]];
    const replaced = isReplacement(wish) && isPlain(value);
    if (!(force && key in asked) && !replaced && equals(old, value)) continue;
    if (replaced) changes[key] = replacement(value);
    else if (isPlain(value) && isPlain(old)) changes[key] = difference(old, value, isBranch(wish) ? wish : {}, force);
    else changes[key] = value;
  }
  for (const key of new Set([...Object.keys(before), ...Object.keys(asked)])) {
    if (!(key in after) && (before[key] !== undefined || (force && isDeletion(asked[key])))) changes[key] = deletion;
  }
  return changes;
}

export function escapeHTML(text: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}
