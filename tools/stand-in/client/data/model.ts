import { applyChanges, deepClone, difference, expandObject, replacement } from "../../shared/objects.ts";
import { ArrayField, DataField, invalid, NumberField, SchemaField, StringField } from "./fields.ts";

const schemas = new WeakMap();

export class DataModel {
  constructor(data = {}, { parent = null, $cleaned = false, ...options } = {}) {
    const source = $cleaned ? data : this.constructor.$clean(expandObject(data), { lenient: options.$lenient });
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    this._configure(options);
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  static migrateData(source) {
    return source;
  }

  static $migrate(source) {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its source.`);
    return source;
  }

  /** May change `data`, so callers pass a copy. */
  static $clean(data, { lenient, path = this.name } = {}) {
    const source = this.schema.$cast(this.$migrate(data), path, { lenient, source: data });
    return source;
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initialize() {
    this.schema.$initialize(this._source, this, this);
  }

  reset() {
    this._initialize();
  }

  /** The cleaned values of the top-level fields that `changes` touches, before and after. */
  $preview(changes, { recursive = true } = {}) {
    const before = {};
    const after = {};
    for (const [key, change] of Object.entries(changes)) {
      const path = `${this.constructor.name}.${key}`;
      const field = this.schema.fields[key] ?? invalid(path, "is not in the schema");
      if (change === undefined || !field.persisted) continue;
      before[key] = this._source[key];
      const merged = applyChanges(
        { [key]: deepClone(before[key]) },
        { [key]: recursive ? change : replacement(change) },
      );
      const source = { ...this._source, type: changes.type ?? this._source.type };
      const cleaned = field.$clean(merged[key], path, { source, previous: before[key] });
      if (cleaned !== undefined) after[key] = cleaned;
    }
    return { before, after };
  }

  updateSource(changes = {}, options = {}) {
    const { before, after } = this.$preview(expandObject(changes), options);
    if (!options.dryRun) {
      for (const key of Object.keys(before)) delete this._source[key];
      Object.assign(this._source, after);
      this.reset();
    }
    return difference(before, after);
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const plain = (value, key) => {
      if (value instanceof DataModel) return value.documentName ? this._source[key] : value.toObject(false);
      if (value instanceof Map) return value.map((child) => child.toObject(false));
      return value instanceof Set ? [...value] : deepClone(value);
    };
    return Object.fromEntries(Object.keys(this.schema.fields).map((key) => [key, plain(this[key], key)]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareDerivedData() {}
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const text = (initial) => new StringField({ required: true, initial });
    const change = { key: text(""), type: text("add"), phase: text("initial") };
    return {
      changes: new ArrayField(new SchemaField({ ...change, value: new DataField(), priority: new NumberField() })),
    };
  }
}
