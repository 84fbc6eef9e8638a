/**
 * Foundry's data fields and models, without the types package's inference from schemas. That is slow and prone to
 * circular types, and our stored shapes have their own interfaces.
 */

export type Field = foundry.data.fields.DataField.Any;
export type Schema = Record<string, Field>;

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  /** New in v14: false for a field that is in the schema but never saved. */
  persisted?: boolean;
}

type FieldClass<Options = object> = new (options?: FieldOptions & Options) => Field;

interface Fields {
  NumberField: FieldClass<{ min?: number; max?: number; integer?: boolean }>;
  StringField: FieldClass<{ blank?: boolean; choices?: Record<string, string> | readonly string[] }>;
  HTMLField: FieldClass;
  BooleanField: FieldClass;
  ObjectField: FieldClass;
  ArrayField: new (element: Field, options?: FieldOptions) => Field;
  SchemaField: new (schema: Schema, options?: FieldOptions) => Field;
}

export const fields = foundry.data.fields as unknown as Fields;

export declare class PlainModel {
  static defineSchema(): Schema;
  static migrateData(source: object, options?: object): object;
}

/** The base of every `system` model. */
export const Model = foundry.abstract.TypeDataModel as unknown as typeof PlainModel;
