import "./foundry.ts";
import type { ActorType } from "../../src/data/actors.ts";
import type { ItemType } from "../../src/data/items.ts";
import { ACTOR_MODELS } from "../../src/data/models/actors.ts";
import { ITEM_MODELS } from "../../src/data/models/items.ts";
import { isRecord, type RawData } from "../../src/data/record.ts";
import { repair } from "../../src/data/repair.ts";
import { fields, type Field } from "../../src/foundry/data.ts";

const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS };

function withDefaults(field: Field, given: unknown, prefix: string): unknown {
  const value = given === undefined ? field.getInitialValue({}) : given;
  if (field instanceof fields.ArrayField && Array.isArray(value)) {
    return value.map((element, index) => withDefaults(field.element, element, `${prefix}${index}.`));
  }
  if (!(field instanceof fields.SchemaField) || !isRecord(value)) return value;
  const stored = new Map(Object.entries(field.fields).filter(([, { persisted }]) => persisted));
  const unknown = Object.keys(value).find((key) => !stored.has(key));
  if (unknown) throw new Error(`${prefix}${unknown} is not a field of its data model.`);
  return Object.fromEntries(
    [...stored].map(([key, inner]) => [key, withDefaults(inner, value[key], `${prefix}${key}.`)]),
  );
}

/**
 * Fills a source out with its data model's defaults, since a pack's index is read without them. What Foundry would
 * drop or clamp in silence is refused.
 */
export function storedAs<System>(type: ActorType | ItemType, source: object): System {
  const { schema } = MODELS[type];
  const system = withDefaults(schema, source, "") as RawData;
  const [fault] = repair(schema, system);
  if (fault) throw new Error(`${fault.path} cannot be ${fault.was}.`);
  return system as System;
}
