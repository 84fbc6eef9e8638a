import { fields, type Field, type NumberField, type SchemaField } from "../foundry/data.ts";
import { clamp } from "../rules/modifier.ts";
import type { Repair } from "./format.ts";
import { isRecord, type RawData } from "./record.ts";

/** Foundry reads digits in a string as a number. Anything else is NaN. */
const asNumber = (value: unknown): number =>
  typeof value === "number" || (typeof value === "string" && value.trim()) ? Number(value) : NaN;

const bounded = ({ integer, min = -Infinity, max = Infinity }: NumberField, number: number): number =>
  clamp(integer ? Math.round(number) : number, min, max);

/** Whether the value itself is of the right kind, whatever it holds. */
function fits(field: Field, value: unknown): boolean {
  if (value === null) return field.nullable;
  if (field.options.validate?.(value) === false) return false;
  if (field instanceof fields.NumberField) return asNumber(value) === bounded(field, asNumber(value));
  if (field instanceof fields.ArrayField) return Array.isArray(value);
  if (field instanceof fields.StringField) {
    const { blank, choices } = field;
    return typeof value === "string" && (value === "" ? blank : !choices || Object.hasOwn(choices, value));
  }
  return field instanceof fields.BooleanField ? typeof value === "boolean" : isRecord(value);
}

function nearest(field: Field, value: unknown): unknown {
  const number = asNumber(value);
  return field instanceof fields.NumberField && !Number.isNaN(number)
    ? bounded(field, number)
    : field.getInitialValue({});
}

/** Replaces what does not fit, in place, and lists it. A missing field is left for its default. */
export function repair(schema: SchemaField, data: RawData, prefix = ""): Repair[] {
  const repairs: Repair[] = [];
  const accepts = (field: Field, value: unknown, path: string): boolean => {
    if (!fits(field, value)) {
      repairs.push({
        path,
        was: typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value),
      });
      return false;
    }
    if (field instanceof fields.SchemaField && isRecord(value)) repairs.push(...repair(field, value, `${path}.`));
    return true;
  };
  for (const [key, field] of Object.entries(schema.fields)) {
    const value = data[key];
    if (value === undefined) continue;
    if (!accepts(field, value, prefix + key)) data[key] = nearest(field, value);
    else if (field instanceof fields.ArrayField && Array.isArray(value)) {
      const kept = value.filter((element, index) => accepts(field.element, element, `${prefix}${key}.${index}`));
      if (kept.length < value.length) data[key] = kept;
    }
  }
  return repairs;
}
