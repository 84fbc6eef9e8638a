/**
 * Data fields. `$clean` turns input into stored data or throws; `$initialize` turns stored data into a live value.
 * Input with a key outside the schema throws, where Foundry would drop it. Data that is already stored is `lenient`.
 */
import { deepClone, isPlain } from "../../shared/objects.ts";

export function invalid(path, problem) {
  throw new Error(`Validation failed: ${path} ${problem}.`);
}

export class DataField {
  static $defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false, persisted: true, label: "", hint: "" });
    Object.assign(this, this.constructor.$defaults, options, { options });
  }

  getInitialValue(source) {
    if (this.initial !== undefined) return typeof this.initial === "function" ? this.initial(source) : this.initial;
    if (!this.required) return undefined;
    return this.nullable ? null : this.$empty();
  }

  $empty() {}

  $clean(input, path, context) {
    const value = input === undefined ? this.getInitialValue(context.source) : input;
    if (value === undefined) return this.required ? invalid(path, "may not be undefined") : undefined;
    if (value === null) return this.nullable ? null : invalid(path, "may not be null");
    const cleaned = this.$cast(value, path, context);
    if (this.choices && cleaned !== "" && !this.#offers(cleaned)) invalid(path, `"${cleaned}" is not a valid choice`);
    if (this.options.validate?.(cleaned, {}) === false) invalid(path, this.validationError ?? "is not a valid value");
    return cleaned;
  }

  #offers(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
  }

  $cast(value) {
    return deepClone(value);
  }

  $initialize(value) {
    return deepClone(value);
  }
}

export class BooleanField extends DataField {
  static $defaults = { required: true, initial: false };

  $cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class NumberField extends DataField {
  static $defaults = { nullable: true };

  $cast(value, path) {
    if (value === "" && this.nullable) return null;
    const number = Number(value);
    if (!Number.isFinite(number)) invalid(path, "must be a finite number");
    if (this.positive && number <= 0) invalid(path, "must be positive");
    const rounded = this.integer ? Math.round(number) : number;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }
}

export class StringField extends DataField {
  static $defaults = { blank: true, trim: true };

  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  $empty() {
    return this.blank ? "" : undefined;
  }

  $cast(value, path) {
    if (typeof value === "object") invalid(path, "must be a string");
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank ? invalid(path, "may not be blank") : text;
  }
}

export class HTMLField extends StringField {
  static $defaults = { required: true, blank: true, trim: true };
}

export class ObjectField extends DataField {
  static $defaults = { required: true };

  $empty() {
    return {};
  }

  $cast(value, path) {
    return isPlain(value) ? deepClone(value) : invalid(path, "must be a plain object");
  }
}

export class ArrayField extends DataField {
  static $defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  $empty() {
    return [];
  }

  $cast(value, path, context) {
    if (!Array.isArray(value) && !(value instanceof Set)) invalid(path, "must be a whole array");
    const list = Array.from(value, (entry, index) => this.element.$clean(entry, `${path}.${index}`, context));
    if (list.length < this.min || list.length > this.max) invalid(path, "has too few or too many elements");
    return list;
  }

  $initialize(value, model) {
    return value && value.map((entry) => this.element.$initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  $initialize(value, model) {
    return value && new Set(super.$initialize(value, model));
  }
}

export class SchemaField extends DataField {
  static $defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
    this.$entries = Object.entries(fields);
    for (const [name, field] of this.$entries) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  $empty() {
    return {};
  }

  $cast(value, path, context) {
    if (!isPlain(value)) invalid(path, "must be a plain object");
    const stray = !context.lenient && Object.keys(value).find((key) => !Object.hasOwn(this.fields, key));
    if (stray) invalid(`${path}.${stray}`, "is not in the schema");
    const source = {};
    for (const [name, field] of this.$entries) {
      const cleaned = field.persisted ? field.$clean(value[name], `${path}.${name}`, context) : undefined;
      if (cleaned !== undefined) source[name] = cleaned;
    }
    return source;
  }

  $initialize(value, model, target = {}) {
    if (!value) return value;
    for (const [name, field] of this.$entries) {
      const stored = field.persisted ? value[name] : field.$clean(undefined, name, {});
      if (field.$install) field.$install(target, stored);
      else target[name] = field.$initialize(stored, model);
    }
    return target;
  }
}
