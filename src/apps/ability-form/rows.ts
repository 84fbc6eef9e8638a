/** The rows of the form. A block's row has the fields that its kind declares, so a new kind needs nothing here. */
import { fieldsOf, type Slot } from "../../rules/abilities/faults.ts";
import { eventNames, usualNames } from "../../rules/abilities/numbers.ts";
import { isPassive, isTriggered, lastsAWhile, makesOffers } from "../../rules/abilities/outline.ts";
import {
  ABILITY_TYPES,
  DURATION_UNITS,
  OWN_POOL,
  PIECES,
  REFILLS,
  type Ability,
  type Block,
  type Clause,
} from "../../rules/ability.ts";
import { COSTS, HABITS, POOLS } from "../../rules/terms.ts";
import type { Context } from "../../rules/vocabulary/context.ts";
import { field, RARE, type Field } from "../../rules/vocabulary/fields.ts";

/** Beside the vocabulary's own kinds: a whole number, and text of several lines. */
export type FormField =
  | Field
  | { kind: "count"; initial: number; label?: string; rare?: boolean }
  | { kind: "prose"; initial: string; label?: string; rare?: boolean };

export interface Row {
  /** Unique in the form. For an entry of a list, it is the entry's path. */
  id: string;
  /** The key of its heading. */
  title: string;
  /** Of the object that holds its fields, with a dot at the end unless it is the ability itself. */
  prefix: string;
  fields: Record<string, FormField>;
  block?: { slot: Slot; block: Block };
  /** An `entry` can be taken out of its list. An `optional` row shows only on request, or once something is set in it. */
  presence: "fixed" | "entry" | "optional";
}

/** A list that can be added to. */
export interface List {
  path: string;
  title: "onlyIf" | "prices" | "effects";
}

/** What the form is drawn from. */
export interface Subject {
  ability: Ability;
  context: Context;
  isGear: boolean;
}

const labelled = (name: string, rare = false) => ({ label: `RL.Ability.Field.${name}`, rare });

function rowMaker(prefix: string) {
  return (title: string, presence: Row["presence"], fields: Row["fields"]): Row => {
    return { id: `${prefix}${title}`, title, prefix, fields, presence };
  };
}

function blockRow(slot: Slot, path: string, block: Block): Row {
  const presence = slot === "effects" || slot === "onlyIf" ? "entry" : "fixed";
  return { id: path, title: slot, prefix: `${path}.`, fields: fieldsOf(slot, block), block: { slot, block }, presence };
}

function costRows(clause: Clause, prefix: string, { isGear }: Subject): Row[] {
  const row = rowMaker(prefix);
  const price = {
    amount: field.formula("1"),
    pool: field.name(["energy", ...POOLS.filter((pool) => pool !== "energy"), OWN_POOL, ...(isGear ? [PIECES] : [])]),
    upTo: field.flag(false, RARE),
  };
  return [
    row("cost", "optional", {
      cost: field.term(["", ...COSTS]),
      ...(isTriggered(clause) && { optional: field.flag() }),
    }),
    ...clause.prices.map((_, index) => ({
      ...rowMaker(`${prefix}prices.${index}.`)("prices", "entry", price),
      id: `${prefix}prices.${index}`,
    })),
    row("cooldown", "optional", { cooldown: field.formula("") }),
  ];
}

function lastsRows(clause: Clause, prefix: string, { ability, context }: Subject): Row[] {
  const row = rowMaker(prefix);
  const isStance = ability.type === "stance" && clause.when.kind === "used" && !clause.during;
  const isTimed = clause.lasts.unit !== "thisAction" && clause.lasts.unit !== "untilEnded";
  const lasts = row("lasts", "fixed", {
    ...(isTimed && { "lasts.amount": field.formula("1", labelled("duration")) }),
    "lasts.unit": field.term(DURATION_UNITS, labelled("unit")),
  });
  const named = row("named", "optional", {
    "lasts.name": field.text("", labelled("conditionName")),
    "lasts.tiers": field.formula("", labelled("tiers")),
  });
  return lastsAWhile(clause, context) && !isStance ? [lasts, named] : [named];
}

/** A clause that is always on has no cost or duration. */
export function clauseRows(clause: Clause, index: number, subject: Subject): { rows: Row[]; lists: List[] } {
  const prefix = `clauses.${index}.`;
  const row = rowMaker(prefix);
  const isPlayed = clause.when.kind !== "always";
  const one = (slot: "when" | "roll" | "aim") => blockRow(slot, prefix + slot, clause[slot]);
  const each = (slot: "onlyIf" | "effects") =>
    clause[slot].map((block, at) => blockRow(slot, `${prefix}${slot}.${at}`, block));
  const { type, clauses } = subject.ability;
  // The parts of a Stance all work while it lasts, so it is not asked.
  const holder = row("during", "fixed", { during: field.flag() });
  const rows = [
    one("when"),
    ...(type !== "stance" && (clauses.length > 1 || clause.during) ? [holder] : []),
    ...each("onlyIf"),
    ...(isPlayed ? costRows(clause, prefix, subject) : []),
    one("aim"),
    ...(isPassive(clause)
      ? []
      : [one("roll"), row("counts", "optional", { counts: field.term(["", "strike", "overpower"]) })]),
    ...each("effects"),
    ...(isPlayed ? lastsRows(clause, prefix, subject) : []),
  ];
  const titles: List["title"][] = isPlayed ? ["effects", "onlyIf", "prices"] : ["effects", "onlyIf"];
  return { rows, lists: titles.map((title) => ({ title, path: prefix + title })) };
}

export function headRow({ ability }: Subject): Row {
  return rowMaker("")("head", "fixed", {
    type: field.term(ABILITY_TYPES, labelled("abilityType")),
    trained: { kind: "count", initial: 0 },
    boosted: field.flag(),
    ...(makesOffers(ability) && { habit: field.term(["", ...HABITS], RARE) }),
    learned: field.flag(false, RARE),
    off: field.flag(false, RARE),
  });
}

/** What belongs to the ability as a whole. */
export function wholeRows({ ability }: Subject): Row[] {
  const row = rowMaker("");
  return [
    row("text", "optional", { text: { kind: "prose", initial: "" } }),
    row("pool", "optional", {
      "pool.size": field.formula("", labelled("poolSize")),
      "pool.refill": field.term(REFILLS, labelled("refill")),
      "pool.name": field.text("", labelled("poolName")),
      spent: { kind: "count", initial: 0, rare: true },
      "pool.paysFor": field.tags(labelled("paysFor", true)),
    }),
    row("choice", "optional", {
      options: field.tags(),
      locks: field.formula(""),
      ...((ability.locks !== "" || ability.locked.length > 0) && { locked: field.tags() }),
    }),
    row("requires", "optional", { requires: field.formula("", { verbatim: true }) }),
    row("keywords", "optional", { keywords: field.tags() }),
    row("points", "optional", {
      "points.learn": field.formula("1", labelled("toLearn")),
      "points.train": field.formula("1", labelled("toTrain")),
      "points.boost": field.formula("1", labelled("toBoost")),
    }),
  ];
}

export const allRows = (subject: Subject): Row[] => [
  headRow(subject),
  ...subject.ability.clauses.flatMap((clause, index) => clauseRows(clause, index, subject).rows),
  ...wholeRows(subject),
];

/** The names that the formulas of these clauses can read besides a creature's own. */
export const namesOfEvents = (clauses: Clause[]): string[] =>
  [...new Set(clauses.flatMap(eventNames))].filter((name) => !name.includes(".") && !usualNames().includes(name));
