/** The fields that a kind of block declares. The form, the checks and the read-back are all made from these. */
import { CHOSEN, type Block, type Formula } from "../ability.ts";
import { say, type Word } from "../phrase.ts";

interface Labelled {
  /** A language key. Left out, it is `RL.Ability.Field.` and the field's name. */
  label?: string;
  /** A module's name for it, as plain text. */
  caption?: string;
  /** The form shows it only on request, or once it differs from its default. */
  rare?: boolean;
  /** The read-back quotes this formula, and does not give its number. */
  verbatim?: boolean;
}

export type Field = Labelled &
  (
    | { kind: "formula"; initial: Formula }
    /** One of `options`, each the name of a term. `CHOSEN` can stand for any of them. */
    | { kind: "term"; options: readonly string[]; initial: string }
    /** Like a term, but any other word will do too, such as the name of a Pool that an ability has. */
    | { kind: "name"; options: readonly string[]; initial: string }
    /** Any number of `TAGS`, ids of actions and keywords. */
    | { kind: "tags"; initial: readonly string[] }
    /** The id of an action. */
    | { kind: "action"; initial: string }
    | { kind: "flag"; initial: boolean }
    | { kind: "text"; initial: string }
  );

export type Fields = Record<string, Field>;

/** A field as a block stores it. */
export type Stored = string | boolean | readonly string[];

/** A field as a declaration reads it. A formula that may be left blank is undefined if it is. */
type ValueOf<Of> = Of extends { kind: "formula"; initial: infer Initial }
  ? number | (Initial extends "" ? undefined : never)
  : Of extends { kind: "term"; options: readonly (infer Option)[] }
    ? Option
    : Of extends { initial: infer Initial }
      ? Initial
      : never;

export type Values<Of extends Fields> = { [Name in keyof Of]: ValueOf<Of[Name]> };

export const field = {
  formula: <const Initial extends Formula>(initial: Initial, more?: Labelled) =>
    ({ kind: "formula", initial, ...more }) as const,
  /** The first option is the default. */
  term: <const Option extends string>(options: readonly Option[], more?: Labelled) =>
    ({ kind: "term", options, initial: options[0] ?? "", ...more }) as const,
  name: (options: readonly string[], more?: Labelled) =>
    ({ kind: "name", options, initial: options[0] ?? "", ...more }) as const,
  tags: (more?: Labelled) => ({ kind: "tags", initial: [] as readonly string[], ...more }) as const,
  action: (initial: string, more?: Labelled) => ({ kind: "action", initial, ...more }) as const,
  flag: (initial = false, more?: Labelled) => ({ kind: "flag", initial, ...more }) as const,
  text: (initial = "", more?: Labelled) => ({ kind: "text", initial, ...more }) as const,
};

export const RARE = { rare: true } as const;

export const labelOf = (name: string, { label, caption }: Field): Word =>
  caption ?? say(label ?? `RL.Ability.Field.${name}`);

/** Whether a field can hold a value. A number will do for a formula. */
export function fits(declared: Field, value: unknown): boolean {
  if (declared.kind === "tags") return Array.isArray(value) && value.every((tag) => typeof tag === "string");
  if (declared.kind === "term") return value === CHOSEN || declared.options.some((option) => option === value);
  return typeof value === typeof declared.initial || (declared.kind === "formula" && typeof value === "number");
}

/** What a block stores for a field, or else the field's default. */
export function storedIn(block: Block, name: string, declared: Field): Stored {
  const value = block[name];
  if (!fits(declared, value)) return declared.initial;
  return typeof value === "number" ? String(value) : (value as Stored);
}
