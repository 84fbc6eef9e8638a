/** What ends the things that abilities have left, other than their rounds. */
import { left } from "../body/stats.ts";
import { endEffects, tick } from "../conditions/expiry.ts";
import { hasCondition, isImmune, tierOf } from "../conditions/tiers.ts";
import type { Creature, Effect } from "../creature.ts";
import { knockOut } from "../damage/pools.ts";
import { say, term, who, type Reason } from "../phrase.ts";
import type { Exchange } from "../record/exchange.ts";
import type { World } from "../record/world.ts";
import { immunityTo } from "../vocabulary/grants.ts";
import { isStance, THIS_ACTION } from "./lasting.ts";

const ENDS_A_STANCE = ["prone", "held", "flying"] as const;

export function whyNoStance(world: World, creature: Creature): Reason {
  const cause = ENDS_A_STANCE.find((condition) => tierOf(world, creature, condition) > 0);
  if (!cause || immunityTo(creature, "losingStance")) return undefined;
  return say("RL.Refusal.noStance", { who: who(creature), condition: term(cause) });
}

/** Grit that an effect lent, or its immunity, may have been all that kept a creature up. */
function isLetDown(before: Creature, creature: Creature): boolean {
  if (!before.effects.some(({ ability }) => ability) || before.effects === creature.effects) return false;
  const wasUp = left(before, "grit") > 0 || isImmune(before, "unconscious");
  return (
    wasUp && left(creature, "grit") === 0 && !creature.conditions.unconscious && !isImmune(creature, "unconscious")
  );
}

/** Ends a Stance that cannot be kept, and all that the abilities of a creature that has just died have left. */
export function settleLasting(exchange: Exchange, creature: Creature): void {
  if (creature.effects.some(isStance) && whyNoStance(exchange, creature)) endEffects(exchange, creature, isStance);
  const before = exchange.base.find(creature.id);
  if (before && isLetDown(before, creature)) knockOut(exchange, creature);
  if (!hasCondition(creature, "dead") || !before || hasCondition(before, "dead")) return;
  for (const bearer of exchange.all()) {
    // A timed condition that a creature has from itself was set by hand.
    const isOfAnAbility = ({ kind }: Effect) =>
      kind === "ability" || (kind === "condition" && bearer.id !== creature.id);
    endEffects(exchange, bearer, (effect) => effect.source === creature.id && isOfAnAbility(effect));
  }
}

/** What was to last for one action goes without a word. Returns whether there was any. */
export function endWithTheAction(exchange: Exchange): boolean {
  const isOver = ({ rounds }: Effect) => rounds === THIS_ACTION;
  const bearers = [...exchange.changed.values()].filter(({ effects }) => effects.some(isOver));
  for (const bearer of bearers) exchange.put({ ...bearer, effects: bearer.effects.filter((one) => !isOver(one)) });
  return bearers.length > 0;
}

/** A lull of some rounds, as after a fight. Only what an ability has left can outlast it, and no Stance does. */
export function passTime(exchange: Exchange, creature: Creature, rounds: number): void {
  endEffects(exchange, creature, (effect) => !effect.ability || isStance(effect));
  tick(exchange, creature, () => true, rounds);
}
