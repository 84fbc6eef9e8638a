import {
  applyChanges,
  deepClone,
  difference,
  expandObject,
  isPlain,
  replacement,
  type Data,
} from "../../shared/objects.ts";
import { DataModelValidationError, DataModelValidationFailure, messageOf } from "./failure.ts";
import { DataField, type CleanOptions, type ValidateOptions } from "./field.ts";
import { ArrayField, SchemaField, type Schema } from "./nested-fields.ts";
import { NumberField, StringField } from "./value-fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** False puts initial values in the place of invalid ones, and never throws. */
  strict?: boolean;
  /** The data comes from the server, so keys outside the schema are dropped and invalid children left out. */
  $stored?: boolean;
  /** The data is valid already, and becomes the model's source without a copy. */
  $cleaned?: boolean;
}

export interface UpdateSourceOptions {
  recursive?: boolean;
  dryRun?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** With `recursive: false`, each top-level object of an update replaces the stored one. */
export const asReplacements = (changes: Data): Data =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [
      key,
      isPlain(value) ? replacement(applyChanges({}, { value }).value) : value,
    ]),
  );

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const { parent = null, strict = true, $cleaned = false, $stored = false } = context;
    Object.defineProperty(this, "parent", { value: parent });
    const source = this._initializeSource($cleaned || $stored ? data : expandObject(data), context);
    Object.defineProperty(this, "_source", { value: source });
    if (!$cleaned) this.validate({ strict, fallback: !strict, dropInvalidEmbedded: $stored || !strict });
    this._configure(context);
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  static migrateData(source: Data, _options?: CleanOptions): Data {
    return source;
  }

  static validateJoint(_data: Data): void {}

  /** `migrateData` may change `data`, so callers pass a copy. */
  static cleanData(data: Data = {}, { partial = false, migrate = true, prune = true }: CleanOptions = {}): Data {
    if (migrate) this.$migrate(data, { partial, migrate, prune });
    return this.schema.clean(data, { partial, migrate, prune, source: data }) as Data;
  }

  static $migrate(data: Data, options: CleanOptions): void {
    if (this.migrateData(data, options) !== data) throw new Error(`${this.name}.migrateData must return its source.`);
  }

  static $failureOf(source: Data, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    const failure = this.schema.validate(source, { ...options, strict: false, source });
    return failure ?? (options.partial ? undefined : this.$jointFailureOf(source));
  }

  static $jointFailureOf(source: Data): DataModelValidationFailure | undefined {
    try {
      return void this.validateJoint(source);
    } catch (error) {
      return new DataModelValidationFailure(messageOf(error), source);
    }
  }

  static $refuse(failure: DataModelValidationFailure | undefined): void {
    if (failure) throw new DataModelValidationError(failure, `Validation of ${this.name}`);
  }

  get $class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.$class.schema;
  }

  get invalid(): boolean {
    return this.$class.$failureOf(this._source, { dropInvalidEmbedded: true }) !== undefined;
  }

  /** The data of a model within another has been cleaned already, with its parent's. */
  _initializeSource(data: Data, { strict = true, $cleaned, $stored }: ModelContext = {}): Data {
    return $cleaned ? data : this.$class.cleanData(data, { prune: $stored === true || !strict });
  }

  _configure(_context: ModelContext): void {}

  _initialize(_context?: ModelContext): void {
    this.schema.$fill(this as Data, this._source, this);
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true, ...options }: ValidateOptions & { changes?: Data } = {}): boolean {
    try {
      if (changes) this.updateSource(changes, { dryRun: true });
      else this.$class.$refuse(this.$class.$failureOf(this._source, options));
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  /** Migrates and cleans an update, of which `migrateData` sees only what the update holds. */
  $cleanChanges(input: Data, { recursive = true }: UpdateSourceOptions = {}): Data {
    const changes = expandObject(input);
    const options = { partial: true, migrate: true, prune: false };
    this.$class.$migrate(changes, options);
    const source = { ...this._source, type: changes.type ?? this._source.type };
    return this.schema.clean(recursive ? changes : asReplacements(changes), { ...options, source }) as Data;
  }

  /** The top-level fields that cleaned `changes` touch, before and after. It throws if the result is not valid. */
  $preview(changes: Data): { before: Data; after: Data } {
    const keys = Object.keys(changes).filter(
      (key) => changes[key] !== undefined && this.schema.get(key)?.persisted !== false,
    );
    const before = Object.fromEntries(keys.map((key) => [key, this._source[key]]));
    const after = applyChanges(deepClone(before), Object.fromEntries(keys.map((key) => [key, changes[key]])));
    const source = { ...this._source, ...after };
    const failures: DataModelValidationFailure["$parts"] = [];
    for (const key of keys) {
      const field = this.schema.get(key);
      source[key] = after[key] = field?.clean(after[key], { migrate: false, prune: false, source });
      const failure = field
        ? field.validate(after[key], { source })
        : new DataModelValidationFailure("is not in the schema", changes[key]);
      if (failure) failures.push([key, failure]);
      if (after[key] === undefined) delete after[key];
    }
    this.$class.$refuse(
      failures.length > 0 ? new DataModelValidationFailure("", changes, failures) : this.$class.$jointFailureOf(source),
    );
    return { before, after };
  }

  updateSource(changes: Data = {}, options: UpdateSourceOptions = {}): Data {
    const { before, after } = this.$preview(this.$cleanChanges(changes, options));
    if (!options.dryRun) {
      for (const key of Object.keys(before)) delete this._source[key];
      Object.assign(this._source, after);
      this.reset();
    }
    return difference(before, after);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** A document's `system`. The document calls each of these methods from its own of the same name. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: object, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: object, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: object, _user: object): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: object, _userId: string): void {}

  _onUpdate(_changes: Data, _options: object, _userId: string): void {}

  _onDelete(_options: object, _userId: string): void {}
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const text = (initial: string) => new StringField({ required: true, initial });
    const change = { key: text(""), type: text("add"), phase: text("initial") };
    return {
      changes: new ArrayField(new SchemaField({ ...change, value: new DataField(), priority: new NumberField() })),
    };
  }
}
