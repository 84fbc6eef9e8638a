/**
 * What every data field does: `clean` turns input into stored data, `validate` judges that, and `initialize` makes the
 * live value. Where Foundry's cleaning would quietly put a default in the place of junk (a null where none is allowed,
 * a string for an object), ours leaves the junk for validation to refuse.
 */
import { deepClone, type Data } from "../../shared/objects.ts";
import { DataModelValidationFailure, messageOf } from "./failure.ts";
import type { DataModel } from "./model.ts";

type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  persisted?: boolean;
  /** A value, or a function of the model's source. */
  initial?: unknown;
  label?: string;
  hint?: string;
  choices?: Choices | (() => Choices);
  validate?: (value: unknown, options: ValidateOptions) => unknown;
  validationError?: string;
}

export interface CleanOptions {
  /** The data is an update, so what it leaves out stays out. */
  partial?: boolean;
  migrate?: boolean;
  /** False keeps the keys that are not in the schema, which validation then refuses. Foundry always drops them. */
  prune?: boolean;
  /** The data of the nearest model. */
  source?: Data;
}

export interface ValidateOptions {
  partial?: boolean;
  /** Replaces an invalid part with its initial value, in place. */
  fallback?: boolean;
  strict?: boolean;
  dropInvalidEmbedded?: boolean;
  source?: Data;
}

/** A part of a value: its key, its value and its field. */
export type Part = readonly [key: string, value: unknown, field: DataField | undefined];

export class DataField {
  declare options: FieldOptions;
  declare required: boolean;
  declare nullable: boolean;
  declare persisted: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: FieldOptions["choices"];
  declare validationError: string;
  declare name: string;
  declare parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    const given = Object.entries(options).filter(([key, value]) => value !== undefined && key !== "validate");
    Object.assign(this, (this.constructor as typeof DataField)._defaults, Object.fromEntries(given), { options });
  }

  static get _defaults(): object {
    return {
      required: false,
      nullable: false,
      persisted: true,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** A field has one place in one schema. */
  $attach<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
    return Object.assign(field, { name, parent: this });
  }

  _getField(parts: string[]): DataField | undefined {
    return parts.length === 0 ? this : undefined;
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.$empty();
  }

  /** The initial value of a required field that names none. */
  $empty(): unknown {
    return undefined;
  }

  clean(input: unknown, options: CleanOptions = {}): unknown {
    const given = options.migrate === false ? input : this._migrate(input, options);
    const value = given === undefined ? this.getInitialValue(options.source) : given;
    return value === undefined || value === null ? value : this._cleanType(this._cast(value), options);
  }

  _migrate(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return deepClone(value);
  }

  validate(value: unknown, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    const failure = this.#failureOf(value, options);
    if (failure && options.strict) throw failure.asError();
    return failure;
  }

  #failureOf(value: unknown, options: ValidateOptions): DataModelValidationFailure | undefined {
    try {
      if (this._validateSpecial(value)) return undefined;
      if (this._validateType(value, options) === false) throw new Error(this.validationError);
      const failure = this.$validateParts(value, options.strict ? { ...options, strict: false } : options);
      if (failure) return failure;
      if (this.options.validate?.call(this, value, options) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure(messageOf(error), value);
    }
  }

  /** True for an allowed null or undefined, which needs no other test. */
  _validateSpecial(value: unknown): boolean {
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null && !this.nullable) throw new Error("may not be null");
    return value === undefined || value === null;
  }

  _validateType(_value: unknown, _options: ValidateOptions): boolean | void {}

  $checkChoice(value: string | number): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value))) return;
    throw new Error(`"${value}" is not a valid choice`);
  }

  $parts(_value: unknown, _options: ValidateOptions): Part[] {
    return [];
  }

  $validateParts(value: unknown, options: ValidateOptions): DataModelValidationFailure | undefined {
    const failures: DataModelValidationFailure["$parts"] = [];
    for (const [key, part, field] of this.$parts(value, options)) {
      const failure = field
        ? field.validate(part, options)
        : new DataModelValidationFailure("is not in the schema", part);
      if (!failure) continue;
      const initial = options.fallback ? field?.clean(undefined, { source: options.source }) : undefined;
      if (initial !== undefined && !field?.validate(initial, options)) (value as Data)[key] = initial;
      else failures.push([key, failure]);
    }
    return failures.length > 0 ? new DataModelValidationFailure("has invalid parts", value, failures) : undefined;
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  /** Puts the live value on a model, or on an object within one. */
  $install(target: Data, value: unknown, model?: DataModel): void {
    target[this.name] = this.initialize(value, model);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}
