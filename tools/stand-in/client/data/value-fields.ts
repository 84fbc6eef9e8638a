/** The fields that hold one value. */
import { deepClone, isPlain } from "../../shared/objects.ts";
import { switches } from "../switches.ts";
import { DataField, type CleanOptions, type FieldOptions } from "./field.ts";

export class BooleanField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export interface NumberOptions extends FieldOptions {
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: NumberOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number" || !Number.isFinite(value)) return value;
    const { min = -Infinity, max = Infinity, step } = this;
    const base = this.min ?? 0;
    const stepped = step ? Number((base + Math.round((value - base) / step) * step).toFixed(10)) : value;
    // Adding zero turns -0 into 0, as JSON does.
    return Math.min(Math.max(this.integer ? Math.round(stepped) : stepped, min), max) + 0;
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be positive");
    if (value < (this.min ?? value)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? value)) throw new Error(`must be at most ${this.max}`);
    this.$checkChoice(value);
  }
}

export interface StringOptions extends FieldOptions {
  blank?: boolean;
  trim?: boolean;
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: StringOptions = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  static override get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  override $empty(): unknown {
    return this.blank ? "" : undefined;
  }

  override _cast(value: unknown): unknown {
    return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  }

  override _cleanType(value: unknown): unknown {
    return this.trim && typeof value === "string" ? value.trim() : value;
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") this.$checkChoice(value);
    else if (!this.blank) throw new Error("may not be blank");
  }
}

export class HTMLField extends StringField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class DocumentIdField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true, nullable: true };
  }

  override _cast(value: unknown): unknown {
    return (value as { id?: unknown }).id ?? value;
  }

  override _validateType(value: unknown): void {
    if (typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value)) return;
    throw new Error(`${JSON.stringify(value)} is not an id of 16 letters or digits`);
  }
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isPlain(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutNulls(inner)]));
}

export class ObjectField extends DataField {
  static override get _defaults() {
    return { ...super._defaults, required: true };
  }

  override $empty(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return (value as { toObject?: () => unknown }).toObject?.() ?? value;
  }

  override _cleanType(value: unknown, _options: CleanOptions): unknown {
    return switches.nullInObjects === "dropped" ? withoutNulls(value) : deepClone(value);
  }

  override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be a plain object");
  }
}
