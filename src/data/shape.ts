/** What may be stored, as plain data. Foundry's fields, repairs and snapshots are all made from it. */
export type Shape =
  | { kind: "number"; initial: number | null; min: number; max: number; integer: boolean; nullable: boolean }
  | { kind: "text"; initial: string; choices?: readonly string[] }
  | { kind: "html"; initial: string }
  | { kind: "flag"; initial: boolean }
  | { kind: "list"; initial: readonly unknown[]; of: Shape }
  | RecordShape;

export interface RecordShape {
  kind: "record";
  initial: object;
  fields: [key: string, shape: Shape][];
  /** Its keys are the game's own words, such as Skills. */
  ofTerms: boolean;
}

/** Gives a default value its bounds. */
export type Rule<Value> = (initial: Value) => Shape;
export type Rules<Data> = { [Key in keyof Data]?: Rule<Data[Key]> };

/** The bound of a number that only counts. */
export const COUNTLESS = 1e9;

const numeric =
  (integer: boolean) =>
  (min: number, max: number): Rule<number | null> =>
  (initial) => ({ kind: "number", initial, min, max, integer, nullable: initial === null });

/** A number may be null if its default is. */
export const whole = numeric(true);
export const decimal = numeric(false);

export const text: Rule<string> = (initial) => ({ kind: "text", initial });

export const html: Rule<string> = (initial) => ({ kind: "html", initial });

export const oneOf =
  (choices: readonly string[]): Rule<string> =>
  (initial) => ({ kind: "text", initial, choices });

export const listOf =
  (of: Shape): Rule<readonly unknown[]> =>
  (initial) => ({ kind: "list", initial, of });

/** The shape of a value that has no rule of its own. */
function usualShape(key: string, initial: unknown): Shape {
  if (typeof initial === "boolean") return { kind: "flag", initial };
  if (typeof initial === "string") return text(initial);
  if (typeof initial === "number") return whole(0, COUNTLESS)(initial);
  if (isRecord(initial)) return record(initial);
  throw new Error(`The stored field "${key}" needs a rule.`);
}

/** Every field of `initial` is stored, so a field added to a blank needs a rule only for its bounds. */
export function record<Data extends object>(initial: Data, rules: NoInfer<Rules<Data>> = {}): RecordShape {
  const keys = Object.keys(initial) as (keyof Data & string)[];
  const shapeOf = (key: keyof Data & string) => rules[key]?.(initial[key]) ?? usualShape(key, initial[key]);
  return { kind: "record", initial, fields: keys.map((key) => [key, shapeOf(key)]), ofTerms: false };
}

export const eachTerm =
  <Value>(rule: Rule<Value>): Rule<Record<string, Value>> =>
  (initial) => ({
    kind: "record",
    initial,
    fields: Object.entries(initial).map(([key, value]) => [key, rule(value)]),
    ofTerms: true,
  });

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function without<Data extends object, Key extends keyof Data>(data: Data, ...keys: Key[]): Omit<Data, Key> {
  const rest = { ...data };
  for (const key of keys) delete rest[key];
  return rest;
}

function copyValue(shape: Shape, value: unknown): unknown {
  if (shape.kind === "record") return copyOnto({ ...shape.initial }, shape, value as object);
  if (shape.kind === "list") return (value as unknown[]).map((element) => copyValue(shape.of, element));
  return value;
}

/** Lays deep copies of the fields of `shape` over `target`. Several times faster than `structuredClone`. */
export function copyOnto<Target extends object>(target: Target, shape: RecordShape, data: object): Target {
  for (const [key, field] of shape.fields) {
    (target as Record<string, unknown>)[key] = copyValue(field, (data as Record<string, unknown>)[key]);
  }
  return target;
}
