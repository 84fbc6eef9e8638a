/** Aims at a creature that the clause knows of already, so that nobody has to pick one. */
import type { CreatureId } from "../../creature.ts";
import { TRIGGERS } from "../../vocabulary/blocks.ts";
import { field, RARE } from "../../vocabulary/fields.ts";
import { shape, type Compiling } from "../shapes.ts";
import type { Clause } from "../../ability.ts";
import type { Happening } from "../../record/happening.ts";

/** Whom a trigger is about, and the other creature in what happened. */
export function partiesTo({ when }: Clause, happening: Happening | undefined) {
  const { who, other } = happening ?? {};
  return TRIGGERS.of(when)?.passive ? { subject: other, other: who } : { subject: who, other };
}

const party = (pick: (compiling: Compiling) => CreatureId | undefined) =>
  shape({
    fields: { range: field.formula("", RARE) },
    share({ range }, compiling) {
      const aimedAt = () => pick(compiling);
      const aimed = { aimedAt, unaimed: true, ...(range !== undefined && { range: () => range }) };
      // Another action knows whom it can be aimed at, and how far it Reaches.
      if (compiling.clause.roll.kind === "asAction") return aimed;
      return { target: "anything", onSelf: true, range: () => Infinity, ...aimed };
    },
  });

export const subject = party(({ clause, context }) => partiesTo(clause, context.happening).subject);
export const other = party(({ clause, context }) => partiesTo(clause, context.happening).other);
export const source = party(({ context }) => context.power.source);
