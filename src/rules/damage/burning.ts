import { inflict } from "../conditions/inflict.ts";
import { tierOf } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import { half } from "../modifier.ts";
import { say, term } from "../phrase.ts";
import type { Exchange } from "../record/exchange.ts";
import { deal } from "./deal.ts";
import { plainHarm } from "./plan.ts";

const BURNING_DL = 6;

/** A roll to put the fire out that fails by this much feeds it. */
const SPREADS_AT = -3;

/** Once a round, as the creature's turn comes. */
export function burn(exchange: Exchange, target: Creature): void {
  const dice = half(tierOf(exchange, exchange.now(target), "burning"));
  if (dice > 0) deal(exchange, plainHarm("fire", dice, { label: term("burning") }), { by: target.id, target });
}

/** One die, whatever the creature's Skills, as its turn ends. */
export function rollAgainstBurning(exchange: Exchange, target: Creature): void {
  const creature = exchange.now(target);
  if (creature.conditions.burning === 0) return;
  const { success, margin } = exchange.test({
    purpose: "recovery",
    title: say("RL.Roll.recovery", { condition: term("burning") }),
    roll: { by: creature.id, skill: "", tier: 1, modifiers: [] },
    dl: BURNING_DL + tierOf(exchange, creature, "burning"),
  });
  inflict(exchange, creature, "burning", success ? -1 : Number(margin <= SPREADS_AT));
}
