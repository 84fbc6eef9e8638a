import { fields, Model, type Schema } from "../foundry/data.ts";
import { POOLS, recordOf, type Pool } from "../rules/terms.ts";
import { schemaOf } from "./fields.ts";
import { ACTOR_SHAPES } from "./actors.ts";
import { ITEM_SHAPES } from "./items.ts";
import { repairStored } from "./repair.ts";
import { record, type RecordShape } from "./shape.ts";

function modelOf(shape: RecordShape, derived: () => Schema = () => ({})): typeof Model {
  return class StoredModel extends Model {
    static override defineSchema(): Schema {
      return { ...schemaOf(shape), ...derived() };
    }

    static override migrateData(source: object, options?: object): object {
      repairStored(shape, source);
      return super.migrateData(source, options);
    }
  };
}

/** Token bars can only show what is in the schema. */
const barsFor = (pools: readonly Pool[]) => (): Schema => {
  const bars = { ...record(recordOf(pools, () => ({ value: 0, max: 0 }))), ofTerms: true };
  return { pools: new fields.SchemaField(schemaOf(bars), { persisted: false }) };
};

export const ACTOR_MODELS = {
  character: modelOf(ACTOR_SHAPES.character, barsFor(POOLS)),
  creature: modelOf(ACTOR_SHAPES.creature, barsFor(POOLS)),
  object: modelOf(ACTOR_SHAPES.object, barsFor(["grit"])),
};

export const ITEM_MODELS = Object.fromEntries(
  Object.entries(ITEM_SHAPES).map(([type, shape]) => [type, modelOf(shape)]),
);
