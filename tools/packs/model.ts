import { repair } from "../../src/data/repair.ts";
import { isRecord, type RecordShape, type Shape } from "../../src/data/shape.ts";

function withDefaults(shape: Shape, value: unknown, prefix: string): unknown {
  if (shape.kind === "list" && Array.isArray(value)) {
    return value.map((element, index) => withDefaults(shape.of, element, `${prefix}${index}.`));
  }
  if (shape.kind !== "record" || !isRecord(value)) return value;
  const unknown = Object.keys(value).find((key) => !(key in shape.initial));
  if (unknown) throw new Error(`${prefix}${unknown} is not a field of its data model.`);
  const whole: Record<string, unknown> = { ...shape.initial, ...value };
  return Object.fromEntries(
    shape.fields.map(([key, field]) => [key, withDefaults(field, whole[key], `${prefix}${key}.`)]),
  );
}

/**
 * Fills a source out with its data model's defaults, since a pack's index is read without them. What Foundry would
 * drop or clamp in silence is refused.
 */
export function storedAs<System>(shape: RecordShape, source: object): System {
  const system = withDefaults(shape, source, "") as Record<string, unknown>;
  const [fault] = repair(shape, system);
  if (fault) throw new Error(`${fault.path} cannot be ${fault.was}.`);
  return system as System;
}
