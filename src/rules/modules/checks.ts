/** Refuses what a module gets wrong. The messages are in English: they are for its author, before languages load. */
import * as v from "valibot";
import { faultsOf, fieldsOf, registryFor, type Slot } from "../abilities/faults.ts";
import { ABILITY, clauseFrom, type Ability, type Block, type Clause } from "../ability.ts";

const CAUSES: Record<string, string> = {
  "RL.Ability.unknownKind": "is of no known kind",
  "RL.Formula.bad": "is no formula that can be worked out there",
};

const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((value, key) => Reflect.get(Object(value), key), data);

/** Turns a path in what was checked into the one that its author wrote. */
type Locate = (path: string) => string;

const asItIs: Locate = (path) => path;

export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, given: unknown, locate = asItIs): Output {
  const { success, output, issues } = v.safeParse(schema, given);
  if (success) return output;
  const [issue] = issues;
  const field = locate(v.getDotPath(issue) ?? "definition");
  if (issue.expected === "never") throw new Error(`There is no field "${field}".`);
  throw new Error(issue.input === undefined ? `"${field}" is missing.` : `"${field}": ${issue.message}.`);
}

/** The paths of what was given and not kept, since the stored shape drops a misspelled field in silence. */
function dropped(given: unknown, kept: unknown, prefix = ""): string[] {
  if (typeof given !== "object" || given === null) return [];
  return Object.entries(given).flatMap(([key, value]) =>
    key in Object(kept) ? dropped(value, valueAt(kept, key), `${prefix}${key}.`) : prefix + key,
  );
}

function strayFields(slot: Slot, block: Block, path: string): string[] {
  if (!registryFor(slot).of(block)) return [];
  const known = ["kind", ...Object.keys(fieldsOf(slot, block))];
  return Object.keys(block).flatMap((name) => (known.includes(name) ? [] : `${path}.${name}`));
}

const straysIn = ({ clauses }: Ability): string[] =>
  clauses.flatMap((clause, index) => [
    ...(["when", "roll", "aim"] as const).flatMap((slot) =>
      strayFields(slot, clause[slot], `clauses.${index}.${slot}`),
    ),
    ...(["onlyIf", "effects"] as const).flatMap((slot) =>
      clause[slot].flatMap((block, place) => strayFields(slot, block, `clauses.${index}.${slot}.${place}`)),
    ),
  ]);

/** An ability in which every field is known and every formula can be worked out. */
export function soundAbility(given: object, locate = asItIs): Ability {
  const ability = parsed(ABILITY, given, locate);
  const [stray] = [...dropped(given, ability), ...straysIn(ability)];
  if (stray) throw new Error(`There is no field "${locate(stray)}".`);
  const [fault] = faultsOf(ability);
  if (!fault) return ability;
  const cause = CAUSES[fault.reason.key] ?? "is not one of that field's values";
  throw new Error(`"${locate(fault.path)}" ${cause}: ${JSON.stringify(valueAt(ability, fault.path))}.`);
}

/** The same for one clause, whose fields its author knows by the `prefix`. */
export const soundClause = (given: object, prefix: string): Clause =>
  clauseFrom(soundAbility({ clauses: [given] }, (path) => path.replace("clauses.0.", prefix)).clauses[0]);
