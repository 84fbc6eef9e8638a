/** What is wrong with a stored ability. The form refuses such an edit, and the rules refuse such an ability. */
import type { Ability, Block, Clause, Formula } from "../ability.ts";
import { memo } from "../memo.ts";
import { say, type Phrase } from "../phrase.ts";
import { quoted } from "../record/bad-input.ts";
import { EFFECTS, EVERY_EFFECT, EVERY_ONLY_IF, EVERY_TRIGGER, ONLY_IFS, TRIGGERS } from "../vocabulary/blocks.ts";
import { fits, labelOf, storedIn, type Fields } from "../vocabulary/fields.ts";
import { formulasIn, whyBadFormula } from "../vocabulary/formula.ts";
import type { Declared, Registry } from "../vocabulary/registry.ts";
import { namesFor, usualNames } from "./numbers.ts";
import { AIMS, ROLLS } from "./shapes.ts";

export interface Fault {
  /** Within the ability, as in `clauses.0.effects.1.amount`. */
  path: string;
  reason: Phrase;
}

const REGISTRIES = { when: TRIGGERS, onlyIf: ONLY_IFS, roll: ROLLS, aim: AIMS, effects: EFFECTS };

/** A place for blocks in a clause. */
export type Slot = keyof typeof REGISTRIES;

export const registryFor = (slot: Slot): Registry<Declared> => REGISTRIES[slot];

function sharedFields(slot: Slot, block: Block): Fields {
  if (slot === "when") return TRIGGERS.of(block)?.moment ? EVERY_TRIGGER.fields : {};
  return slot === "effects" ? EVERY_EFFECT.fields : slot === "onlyIf" ? EVERY_ONLY_IF.fields : {};
}

/** The fields of a block's own kind, and then those that all in its slot have, unless it has its own. */
export function fieldsOf(slot: Slot, block: Block): Fields {
  const own = registryFor(slot).of(block)?.fields;
  return { ...own, ...sharedFields(slot, block), ...own };
}

function formulaFaults(formulas: [path: string, Formula][], names: string[]): Fault[] {
  return formulas.flatMap(([path, formula]) => {
    const cause = whyBadFormula(formula, names);
    return cause ? { path, reason: say("RL.Formula.bad", { formula, cause }) } : [];
  });
}

function blockFaults(slot: Slot, path: string, block: Block, names: string[]): Fault[] {
  if (!registryFor(slot).of(block)) return [{ path, reason: say("RL.Ability.unknownKind", { kind: block.kind }) }];
  return Object.entries(fieldsOf(slot, block)).flatMap(([name, declared]) => {
    const [at, given] = [`${path}.${name}`, block[name]];
    if (given !== undefined && !fits(declared, given)) {
      const reason = say("RL.Input.cannotBe", { field: labelOf(name, declared), given: quoted(given) });
      return { path: at, reason };
    }
    return declared.kind === "formula" ? formulaFaults([[at, String(storedIn(block, name, declared))]], names) : [];
  });
}

function clauseFaults(clause: Clause, names: string[]): Fault[] {
  const { cooldown, lasts, prices } = clause;
  const ones = (["when", "roll", "aim"] as const).flatMap((slot) => blockFaults(slot, slot, clause[slot], names));
  const lists = (["onlyIf", "effects"] as const).flatMap((slot) =>
    clause[slot].flatMap((block, index) => blockFaults(slot, `${slot}.${index}`, block, names)),
  );
  const formulas = Object.entries({ cooldown, "lasts.amount": lasts.amount, "lasts.tiers": lasts.tiers });
  const amounts = prices.map(({ amount }, index): [string, Formula] => [`prices.${index}.amount`, amount]);
  return [...ones, ...lists, ...formulaFaults([...formulas, ...amounts], names)];
}

export const faultsOf = memo(({ clauses, requires, locks, pool, points, text }: Ability): Fault[] => {
  const formulas = [
    ...Object.entries({ requires, locks, "pool.size": pool.size }),
    ...Object.entries(points).map(([step, formula]): [string, Formula] => [`points.${step}`, formula]),
  ];
  // What lasts keeps the numbers of the clause that left it.
  const namesIn = (clause: Clause) => (clause.during ? clauses.flatMap(namesFor) : namesFor(clause));
  const inText = formulasIn(text).map((formula): [string, Formula] => ["text", formula]);
  return [
    ...formulaFaults(formulas, usualNames()),
    ...formulaFaults(inText, [...usualNames(), "paid"]),
    ...clauses.flatMap((clause, index) =>
      clauseFaults(clause, namesIn(clause)).map((fault) => ({ ...fault, path: `clauses.${index}.${fault.path}` })),
    ),
  ];
});
