import { fields, type Field, type SchemaField } from "../foundry/data.ts";

function innerField(field: Field | undefined, key: string): Field | undefined {
  if (field instanceof fields.ArrayField) return field.element;
  return field instanceof fields.SchemaField && Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
}

/** Lists are entered by index, as in `bonuses.0.to`. */
export const fieldAt = (schema: SchemaField, path: string): Field | undefined =>
  path.split(".").reduce<Field | undefined>(innerField, schema);
