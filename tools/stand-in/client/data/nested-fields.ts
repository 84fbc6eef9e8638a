/** The fields that hold other fields. */
import { isDeletion, isPlain, isReplacement, replacement, type Data } from "../../shared/objects.ts";
import type { DataModelValidationFailure } from "./failure.ts";
import { DataField, type CleanOptions, type FieldOptions, type Part, type ValidateOptions } from "./field.ts";
import type { DataModel } from "./model.ts";
import { ObjectField, StringField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

const whole = <Options extends { partial?: boolean }>(options: Options): Options =>
  options.partial ? { ...options, partial: false } : options;

/** Cleans one key's value, which in an update may be an operator. */
function cleanPart(field: DataField, value: unknown, options: CleanOptions): unknown {
  if (options.partial && isDeletion(value)) return value;
  if (!isReplacement(value)) return field.clean(value, options);
  const cleaned = field.clean(value.value, whole(options));
  return options.partial ? replacement(cleaned) : cleaned;
}

const mapValues = (object: Data, transform: (value: unknown) => unknown): Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));

export class SchemaField extends DataField {
  readonly fields: Schema;
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    this.#entries = Object.entries(fields).map(([name, field]) => [name, this.$attach(field, name)]);
  }

  static override get _defaults() {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return [...this.#entries];
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return isPlain(initial) ? this._cleanType(initial, { source }) : initial;
  }

  override $empty(): unknown {
    return {};
  }

  override _cleanType(value: unknown, given: CleanOptions): unknown {
    if (!isPlain(value)) return value;
    const options = given.source ? given : { ...given, source: value };
    const cleaned: Data = {};
    for (const [name, field] of this.#entries) {
      if (!field.persisted || (options.partial && value[name] === undefined)) continue;
      const part = cleanPart(field, value[name], options);
      if (part !== undefined) cleaned[name] = part;
    }
    if (options.prune === false) for (const key of this.#strays(value)) cleaned[key] = value[key];
    return cleaned;
  }

  #strays(value: Data): string[] {
    return Object.keys(value).filter((key) => !this.has(key) && value[key] !== undefined);
  }

  override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be a plain object");
  }

  override $parts(value: Data, { partial }: ValidateOptions): Part[] {
    const own = this.#entries.filter(([name, field]) => field.persisted && (!partial || name in value));
    return [
      ...own.map(([name, field]): Part => [name, value[name], field]),
      ...this.#strays(value).map((key): Part => [key, value[key], undefined]),
    ];
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value) ? this.$fill({}, value, model) : value;
  }

  $fill(target: Data, source: Data, model?: DataModel): Data {
    for (const [name, field] of this.#entries) {
      field.$install(target, field.persisted ? source[name] : field.clean(undefined), model);
    }
    return target;
  }

  override toObject(value: unknown): unknown {
    return (
      value && Object.fromEntries(this.#entries.map(([name, field]) => [name, field.toObject((value as Data)[name])]))
    );
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions & { min?: number; max?: number }) {
    super(options);
    this.element = this.$attach(element, "element");
  }

  static override get _defaults() {
    return { ...super._defaults, required: true };
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }

  override $empty(): unknown {
    return [];
  }

  override _cast(value: unknown): unknown {
    return value instanceof Set ? [...value] : value;
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return Array.isArray(value) ? Array.from(value, (entry) => this.element.clean(entry, whole(options))) : value;
  }

  override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be a whole array");
    if (value.length < (this.min ?? 0)) throw new Error(`must have at least ${this.min} elements`);
    if (value.length > (this.max ?? Infinity)) throw new Error(`must have at most ${this.max} elements`);
  }

  override $parts(value: unknown[]): Part[] {
    return value.map((entry, index) => [String(index), entry, this.element]);
  }

  override $validateParts(value: unknown, options: ValidateOptions): DataModelValidationFailure | undefined {
    return super.$validateParts(value, whole(options));
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}

/** An object with free keys and values of one kind. An update merges it key by key. */
export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions & Pick<TypedObjectField, "validateKey">) {
    super(options);
    this.element = this.$attach(element, "element");
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    if (!isPlain(value)) return value;
    const kept = Object.entries(value).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => cleanPart(this.element, entry, options));
  }

  override $parts(value: Data): Part[] {
    return Object.entries(value).map(([key, entry]) => [key, entry, this.element]);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Schema | SchemaField>, options?: FieldOptions) {
    super(options);
    const entries = Object.entries(types).map(([name, schema]) => {
      const type = new StringField({ required: true, initial: name, choices: [name] });
      return [
        name,
        this.$attach(schema instanceof SchemaField ? schema : new SchemaField({ type, ...schema }), name),
      ] as const;
    });
    this.types = Object.fromEntries(entries);
  }

  static override get _defaults() {
    return { ...super._defaults, required: true };
  }

  #schemaOf(value: unknown): SchemaField | undefined {
    const type = isPlain(value) && value.type;
    return typeof type === "string" && Object.hasOwn(this.types, type) ? this.types[type] : undefined;
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this.#schemaOf(value)?.clean(value, options) ?? value;
  }

  override _validateType(value: unknown): void {
    if (!this.#schemaOf(value)) throw new Error("does not have a valid type");
  }

  override $validateParts(value: unknown, options: ValidateOptions): DataModelValidationFailure | undefined {
    return this.#schemaOf(value)?.validate(value, options);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? value;
  }
}

/** Holds a model, which migrates, cleans and validates its own data. */
export abstract class ModelField extends ObjectField {
  /** The model for a value, given the data of the model that holds it. */
  abstract $modelFor(source?: Data): typeof DataModel | undefined;

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const Model = this.$modelFor(options.source);
    return Model && isPlain(value) ? Model.cleanData(value, options) : super._cleanType(value, options);
  }

  override $validateParts(value: Data, options: ValidateOptions): DataModelValidationFailure | undefined {
    return this.$modelFor(options.source)?.$failureOf(value, options);
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const Model = this.$modelFor(parent?._source);
    return Model && isPlain(value) ? new Model(value, { parent, $cleaned: true }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<DataModel> | null)?.toObject?.(false) ?? super.toObject(value);
  }
}

export class EmbeddedDataField extends ModelField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options?: FieldOptions) {
    super(options);
    this.model = model;
  }

  override $modelFor(): typeof DataModel {
    return this.model;
  }

  override _getField(parts: string[]): DataField | undefined {
    return parts.length === 0 ? this : this.model.schema._getField(parts);
  }
}
