/** `foundry.data.fields`. */
export { DataField } from "./field.ts";
export {
  ArrayField,
  EmbeddedDataField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./nested-fields.ts";
export { BooleanField, DocumentIdField, HTMLField, NumberField, ObjectField, StringField } from "./value-fields.ts";
