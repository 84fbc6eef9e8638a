import type { SchemaField } from "../../foundry/data.ts";
import { ACTOR_MODELS } from "./actors.ts";
import { ITEM_MODELS } from "./items.ts";

const MODELS = new Map(Object.entries({ ...ACTOR_MODELS, ...ITEM_MODELS }));

/** The fields of a type of actor or item. A module's type has none of ours. */
export const schemaFor = (type: string): SchemaField | undefined => MODELS.get(type)?.schema;
