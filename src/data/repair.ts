import { clamp } from "../rules/modifier.ts";
import { isNewer, type Repair } from "./format.ts";
import { isRecord, type RecordShape, type Shape } from "./shape.ts";

/** Foundry reads digits in a string as a number. Anything else is NaN. */
const asNumber = (value: unknown): number =>
  typeof value === "number" || (typeof value === "string" && value.trim()) ? Number(value) : NaN;

/** Whether the value itself is of the right kind, whatever it holds. */
function fits(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case "number":
      return value === null ? shape.nullable : asNumber(value) === nearest(shape, value);
    case "text":
      return typeof value === "string" && (shape.choices?.includes(value) ?? true);
    case "html":
      return typeof value === "string";
    case "flag":
      return typeof value === "boolean";
    case "list":
      return Array.isArray(value);
    case "record":
      return isRecord(value);
  }
}

function nearest(shape: Shape, value: unknown): unknown {
  const number = asNumber(value);
  if (shape.kind !== "number" || Number.isNaN(number)) return structuredClone(shape.initial);
  return clamp(shape.integer ? Math.round(number) : number, shape.min, shape.max);
}

/** Replaces what does not fit, in place, and lists it. A missing field is left for its default. */
export function repair(shape: RecordShape, data: Record<string, unknown>, prefix = ""): Repair[] {
  const repairs: Repair[] = [];
  const accepts = (part: Shape, value: unknown, path: string): boolean => {
    if (!fits(part, value)) {
      repairs.push({ path, was: typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "") });
      return false;
    }
    if (part.kind === "record" && isRecord(value)) repairs.push(...repair(part, value, `${path}.`));
    return true;
  };
  for (const [key, field] of shape.fields) {
    const value = data[key];
    if (value === undefined) continue;
    if (!accepts(field, value, prefix + key)) data[key] = nearest(field, value);
    else if (field.kind === "list" && Array.isArray(value)) {
      const kept = value.filter((element, index) => accepts(field.of, element, `${prefix}${key}.${index}`));
      if (kept.length < value.length) data[key] = kept;
    }
  }
  return repairs;
}

/**
 * Foundry migrates updates as well as stored data, and does not say which it has. Only whole data names its format,
 * so an update is left as it is, to be refused.
 */
export function repairStored(shape: RecordShape, source: unknown): void {
  if (!isRecord(source) || !("format" in source) || isNewer(source)) return;
  const repairs = repair(shape, source);
  if (repairs.length) source.repaired = [...(Array.isArray(source.repaired) ? source.repaired : []), ...repairs];
}
