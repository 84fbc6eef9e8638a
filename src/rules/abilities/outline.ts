/** What can be told of an ability without playing it. */
import type { Ability, Block, Clause } from "../ability.ts";
import { EFFECTS, TRIGGERS } from "../vocabulary/blocks.ts";
import type { Context } from "../vocabulary/context.ts";
import { storedIn } from "../vocabulary/fields.ts";
import { formulasIn, namesIn } from "../vocabulary/formula.ts";
import { clausesOf } from "../vocabulary/powers.ts";
import { leavesAMark } from "./lasting.ts";
import { AIMS } from "./shapes.ts";
import { rulesFor } from "./types.ts";

export const isTriggered = ({ when }: Clause): boolean => !!TRIGGERS.of(when)?.moment;

export const isLasting = (block: Block): boolean => !EFFECTS.of(block)?.apply;

/** Whether its area goes on acting on those who come into it. */
export function hasStandingArea({ aim }: Clause): boolean {
  const stays = AIMS.of(aim)?.fields.stays;
  return aim.kind === "aura" || (!!stays && storedIn(aim, "stays", stays) === true);
}

/** Whether it only gives its owner lasting effects, with nothing to roll or to pay. */
export const isPassive = (clause: Clause): boolean => clause.when.kind === "always" && !hasStandingArea(clause);

/** Whether a clause leaves anything behind, so that its duration matters. */
export const lastsAWhile = (clause: Clause, context: Context): boolean =>
  clause.when.kind !== "always" &&
  (hasStandingArea(clause) || leavesAMark(clause, context) || clause.effects.some(isLasting));

/** Whether any of its triggers asks before it is played. */
export const makesOffers = (ability: Ability): boolean =>
  clausesOf(ability).some(
    (clause) =>
      isTriggered(clause) && (clause.optional || clause.prices.length > 0 || rulesFor(ability, clause).cost !== "free"),
  );

/** Whether a part of an ability is for its Boost alone, or has a formula that reads it. */
export function dependsOnBoost(part: unknown): boolean {
  if (typeof part !== "string") return typeof part === "object" && Object.values(part ?? {}).some(dependsOnBoost);
  return part === "boosted" || [part, ...formulasIn(part)].flatMap(namesIn).includes("boost");
}

/** A Boost that only the ability's text tells of can be bought too. */
export const hasBoost = ({ clauses, pool, locks, text }: Ability): boolean =>
  dependsOnBoost([clauses, pool, locks]) || text.trim() !== "";
