import { hasCondition } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";

/** The round in which an ambush costs a turn. */
export const AMBUSH_ROUND = 1;

export const missesTurn = (creature: Creature, round: number): boolean =>
  round === AMBUSH_ROUND && hasCondition(creature, "ambushed");
