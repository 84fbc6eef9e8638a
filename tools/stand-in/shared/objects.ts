/** Plain-data helpers, shared by the server and the clients. */

const OPERATOR = "__$OPERATOR$__";
const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const deletion = Object.freeze({ [OPERATOR]: "ForcedDeletion" });
export const replacement = (value) => ({ [OPERATOR]: "ForcedReplacement", value });

export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const isBranch = (value) => isPlain(value) && !(OPERATOR in value);

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");
}

/** Copies arrays and plain objects; anything else is passed on as it is. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy;
}

export function getProperty(object, path) {
  if (object && Object.hasOwn(object, path)) return object[path];
  return path.split(".").reduce((value, key) => value?.[key], object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((branch, key) => (branch[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isBranch(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, overwrite = true, insertKeys = true, insertValues = true, recursive = true } = options;
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (recursive && isBranch(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function equals(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

/** An update's meaning: objects merge key by key, arrays are replaced whole, and operators are obeyed. */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) throw new Error(`The key "${key}" is deprecated: use _del or _replace.`);
    if (value === undefined || key === "__proto__") continue;
    if (!isPlain(value)) target[key] = deepClone(value);
    else if (value[OPERATOR] === "ForcedDeletion") delete target[key];
    else if (OPERATOR in value) target[key] = deepClone(value.value);
    else target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** The smallest changes that turn `before` into `after`, plus every path that `forced` names. */
export function difference(before, after, forced = {}) {
  const changes = {};
  for (const [key, value] of Object.entries(after)) {
    if (!(key in forced) && equals(before[key], value)) continue;
    const nested = isPlain(value) && isPlain(before[key]);
    const inner = isBranch(forced[key]) ? forced[key] : key in forced ? value : {};
    changes[key] = nested ? difference(before[key], value, inner) : value;
  }
  for (const key of Object.keys(before)) if (!(key in after) && before[key] !== undefined) changes[key] = deletion;
  return changes;
}

export function escapeHTML(text) {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replace(/[&<>"']/g, (character) => entities[character]);
}
