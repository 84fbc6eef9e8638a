import type { Gear } from "../creature.ts";
import { say, term, type Phrase, type Word } from "../phrase.ts";
import type { Space } from "../board.ts";
import type { Field } from "../record/intent.ts";

export interface Option {
  value: string;
  label: Word;
  gear?: Gear;
}

interface Asked {
  field: Field;
  /** Replaces the field's usual label. */
  label?: Phrase;
  /** No default is good enough to act on, so the dialog opens by itself. */
  asks?: boolean;
}

/** Something that the user of an action decides. The dialog is drawn from these. */
export type Choice = Asked &
  (
    | {
        kind: "one";
        options: Option[];
        /** The refusal when no option is chosen. Without one, the choice is optional. */
        none?: Phrase;
      }
    | { kind: "many"; options: Option[]; initial: string[] }
    | { kind: "flag"; initial?: boolean }
    | { kind: "number"; least: number; most: number; initial?: number }
    | {
        kind: "space" | "path";
        /** The spaces to light. */
        legal: () => Space[];
        /** Where the first step starts, if that is not where the actor is. */
        from?: Space | undefined;
        required?: boolean;
      }
  );

export const named = (things: readonly { id: string; name: string }[]): Option[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

export function oneTerm(field: Field, terms: readonly string[], nameOf: (id: string) => Word = term): Choice {
  const options = terms.map((value) => ({ value, label: nameOf(value) }));
  return { kind: "one", field, options, none: say("RL.Refusal.noChoice"), asks: true };
}

export function oneObject(gear: readonly Gear[], none?: Phrase): Choice {
  const options = gear.map((piece) => ({ value: piece.id, label: piece.name, gear: piece }));
  return { kind: "one", field: "object", options, ...(none && { none, asks: true }) };
}

/** The default answer to a choice. */
export function initialOf(choice: Choice): unknown {
  if (choice.kind === "one") return choice.none && choice.options[0]?.value;
  return "initial" in choice ? choice.initial : undefined;
}

/** Why an answer is not among those that a choice allows. */
export function whyInvalid(choice: Choice, answer: unknown): Phrase | undefined {
  const field = choice.label ?? say(`RL.Choice.${choice.field}`);
  const offered = (value: unknown) => "options" in choice && choice.options.some((option) => option.value === value);
  switch (choice.kind) {
    case "one":
      if (offered(answer) || (answer === undefined && !choice.none)) return undefined;
      return choice.none ?? say("RL.Refusal.badChoice", { field });
    case "many":
      return Array.isArray(answer) && answer.every(offered) && new Set<unknown>(answer).size === answer.length
        ? undefined
        : say("RL.Refusal.badChoice", { field });
    case "number": {
      const { least, most } = choice;
      const outside = typeof answer === "number" && (answer < least || answer > most);
      return outside ? say("RL.Refusal.badNumber", { field, least, most }) : undefined;
    }
    default:
      return "required" in choice && choice.required && !answer ? say("RL.Refusal.pickOnMap") : undefined;
  }
}
