/** The conditions that modules have registered. Each is stored whole on its bearer, so it outlasts its module. */
import type { Lasting } from "../ability.ts";
import { UNTIL_ENDED, type Creature, type CreatureId } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { leaveOn, lessen } from "./lasting.ts";

export const MODULE_CONDITIONS = new Map<string, Lasting>();

interface Dose {
  /** Below 0 to take Tiers off. */
  tiers: number;
  /** 0 for until it is removed. */
  rounds: number;
  source: CreatureId;
}

export function addTiers(exchange: Exchange, target: Creature, ability: Lasting, { tiers, rounds, source }: Dose) {
  if (tiers < 0) lessen(exchange, target, ability.name, -tiers);
  else leaveOn(exchange, target, { ability, tiers, source, rounds: rounds > 0 ? rounds : UNTIL_ENDED });
}
