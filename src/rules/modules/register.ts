/** What docs/api.md lets a module add. It builds on the vocabulary of abilities, and sees nothing else of the rules. */
import * as v from "valibot";
import { applyAtOnce } from "../abilities/apply.ts";
import { compileClause } from "../abilities/compile.ts";
import { inflictingSentence, roundsInflicted } from "../abilities/effects/inflict.ts";
import { addTiers, MODULE_CONDITIONS } from "../abilities/module-conditions.ts";
import { namesFor, usualNames } from "../abilities/numbers.ts";
import { contextAtRest } from "../abilities/own-pools.ts";
import { abilityFrom, clauseFrom, lastingFrom } from "../ability.ts";
import { isModuleId, registerAction } from "../actions/registry.ts";
import { FAMILIES, type Compiled } from "../mechanics/action.ts";
import { say, type Phrase, type Word } from "../phrase.ts";
import { effect, EFFECTS, trigger, TRIGGERS } from "../vocabulary/blocks.ts";
import { valuesOf, worked, type Context } from "../vocabulary/context.ts";
import { field } from "../vocabulary/fields.ts";
import { whyBadFormula } from "../vocabulary/formula.ts";
import { folded } from "../vocabulary/tags.ts";
import { parsed, soundAbility, soundClause } from "./checks.ts";

const NAME = v.pipe(v.string(), v.trim(), v.nonEmpty("It is blank"));
const FORMULA = v.pipe(
  NAME,
  v.check((formula) => !whyBadFormula(formula, usualNames()), "It is no formula that can be worked out"),
);

/** Names that every block of its sort has already. */
const TAKEN = ["kind", "on", "outcome", "boost", "whose", "within"];

const LOOK = { name: NAME, icon: v.optional(v.string(), "") };

const BLOCK = {
  name: NAME,
  text: NAME,
  fields: v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^[a-z]\w*$/i, "It is no plain word"), v.notValues(TAKEN, "That name is taken")),
      v.strictObject({ label: NAME, initial: FORMULA }),
    ),
    {},
  ),
};

/** A module's text with each name in braces replaced by that field in words. */
const filled = (text: string, words: Record<string, Word>): Phrase =>
  text
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 === 0 ? piece : (words[piece] ?? `{${piece}}`)))
    .reduce<Phrase>((first, second) => say("RL.Ability.joined", { first, second }), say("RL.Card.named", { name: "" }));

function declared({ name, text, fields }: v.InferOutput<v.ObjectSchema<typeof BLOCK, undefined>>) {
  const formulas = Object.entries(fields).map(([key, { label, initial }]) => [
    key,
    field.formula(initial, { caption: label }),
  ]);
  return {
    name,
    fields: Object.fromEntries(formulas) as Record<string, ReturnType<typeof field.formula<string>>>,
    sentence: (words: Record<string, Word>) => filled(text, words),
  };
}

function read(formula: string, context: Context): number {
  const given = Object.keys({ ...context.numbers, ...context.happening?.numbers });
  if (!whyBadFormula(formula, [...namesFor(clauseFrom()), ...given])) return worked(formula, context);
  throw new Error(`"${formula}" is no formula that can be worked out there.`);
}

/** All that a module's function is given. */
const situation = (values: object, context: Context) => ({
  values,
  tags: [...(context.happening?.tags ?? [])],
  read: (formula: unknown) => read(String(formula), context),
});

/** Runs `work`, and says whose fault it is if that fails. */
function blaming<Result>(culprit: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${culprit}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

const ACTION = v.strictObject({
  ...LOOK,
  family: v.optional(v.picklist(FAMILIES.filter((family) => family !== "hinder")), "other"),
  clause: v.looseObject({ when: v.optional(v.undefined("An action has no trigger")) }),
});

function addAction(id: string, definition: unknown): void {
  const { name, icon, family, clause: given } = parsed(ACTION, definition);
  const clause = soundClause(given, "clause.");
  const ability = { ...abilityFrom({ clauses: [clause] }), icon };
  const compile: Compiled["compile"] = (actor, _, actionNamed) => ({
    ...compileClause(clause, contextAtRest(actor, { id, name, ability }), actionNamed),
    ...{ fromFeature: false, byObjects: false },
  });
  registerAction(id, family, { compile }, { name, icon });
}

const CONDITION = v.strictObject({ ...LOOK, clauses: v.optional(v.array(v.unknown()), []) });

/** It is also a kind of effect, by which abilities inflict it. */
function addCondition(id: string, definition: unknown): void {
  const { name, icon, ...given } = parsed(CONDITION, definition);
  const { clauses } = soundAbility(given);
  const used = clauses.findIndex(({ when }) => when.kind === "used");
  if (used >= 0) throw new Error(`"clauses.${used}.when" has to be "always" or a trigger.`);
  // A bearer's conditions are told apart by name.
  const [namesake] = [...MODULE_CONDITIONS].find(([, other]) => folded(other.name) === folded(name)) ?? [];
  if (namesake) throw new Error(`"${namesake}" has that name already.`);
  const lasting = lastingFrom({ item: id, name, icon, clauses: clauses.map((one) => ({ ...one, during: true })) });
  const inflicting = effect({
    name,
    fields: { tiers: field.formula("1"), rounds: field.formula("") },
    isHostile: ({ tiers }) => tiers > 0,
    sentence: (words) =>
      inflictingSentence(say("RL.Ability.Effect.inflict.tiered", { ...words, condition: name }), words.rounds),
    apply: ({ tiers, rounds }, { power, target }, exchange) =>
      addTiers(exchange, target, lasting, { tiers, rounds: roundsInflicted(rounds), source: power.source }),
  });
  EFFECTS.register(id, inflicting);
  MODULE_CONDITIONS.set(id, lasting);
}

const TRIGGER = v.strictObject({ ...BLOCK, on: v.string(), matches: v.function() });

function addTrigger(id: string, definition: unknown): void {
  const { on, matches, ...block } = parsed(TRIGGER, definition);
  const base = TRIGGERS.of({ kind: on });
  if (!base?.moment) {
    const kinds = TRIGGERS.kinds().filter((kind) => TRIGGERS.of({ kind })?.moment);
    throw new Error(`"on" has to be one of ${kinds.join(", ")}, not "${on}".`);
  }
  const narrowed = trigger({
    ...base,
    ...declared(block),
    matches: (values, context, happening) =>
      (base.matches?.(valuesOf(base, { kind: on }, context), context, happening) ?? true) &&
      blaming(`The trigger "${id}" failed`, () => !!matches(situation(values, { ...context, happening }))),
  });
  TRIGGERS.register(id, narrowed);
}

const EFFECT = v.strictObject({ ...BLOCK, hostile: v.optional(v.boolean(), false), effects: v.function() });

function addEffect(id: string, definition: unknown): void {
  const { hostile, effects, ...block } = parsed(EFFECT, definition);
  function blocksFor(values: object, context: Context) {
    const blocks = soundClause({ effects: effects(situation(values, context)) }, "").effects;
    const unfit = blocks.find((one) => one.kind === id || !EFFECTS.of(one)?.apply);
    if (unfit) throw new Error(`It can return only other effects that happen at once, not "${unfit.kind}".`);
    return blocks;
  }
  const made = effect({
    ...declared(block),
    isHostile: () => hostile,
    apply(values, context, exchange) {
      const blocks = blaming(`The effect "${id}" failed`, () => blocksFor(values, context));
      applyAtOnce(exchange, blocks, context);
    },
  });
  EFFECTS.register(id, made);
}

const SORTS = { action: addAction, condition: addCondition, trigger: addTrigger, effect: addEffect };

/** Adds nothing unless all of the definition is sound. */
export function register(sort: unknown, id: unknown, definition: unknown): void {
  blaming(`The ${String(sort)} "${String(id)}" cannot be registered`, () => {
    const [, add] = Object.entries(SORTS).find(([name]) => name === sort) ?? [];
    if (!add) throw new Error(`What can be registered is: ${Object.keys(SORTS).join(", ")}.`);
    if (typeof id !== "string" || !isModuleId(id)) {
      throw new Error(`An id is the module's own, a hyphen and a name, such as "frost-chilled".`);
    }
    add(id, definition);
  });
}
