import { FEET_PER_SPACE } from "../../board.ts";
import { canFly } from "../../body/limbs.ts";
import { left } from "../../body/stats.ts";
import { cure, inflict } from "../../conditions/inflict.ts";
import { hasCondition } from "../../conditions/tiers.ts";
import { LIMITS } from "../../limits.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import { movementFor, unseenSteps, whyNoMovement } from "../../mechanics/advance.ts";
import type { Choice } from "../../mechanics/choice.ts";
import { pay } from "../../mechanics/cost.ts";
import { counted, say, who } from "../../phrase.ts";
import type { Exchange } from "../../record/exchange.ts";
import { flag } from "../../record/intent.ts";
import { heightAboveFloor } from "../../space/aloft.ts";
import { relocate } from "../../space/movement.ts";
import { positionOf } from "../../space/range.ts";
import { isInEncounter } from "../../turns/order.ts";

/** The spaces between a flier and the floor, and how many of them its Movement pays for. */
function descentOf(use: Use): { spaces: number; flown: number } {
  const { world, actor } = use;
  const feet = hasCondition(actor, "flying") && !actor.mount ? heightAboveFloor(world, actor.place) : 0;
  const spaces = Math.ceil(feet / FEET_PER_SPACE);
  if (!isInEncounter(world, actor)) return { spaces, flown: spaces };
  let flown = 0;
  const canPay = (count: number) => movementFor(use, unseenSteps(count)) <= left(actor, "movement");
  while (flown < Math.min(spaces, LIMITS.path) && canPay(flown + 1)) flown += 1;
  return { spaces, flown };
}

function fallTheRest(use: Use): Choice | false {
  const { spaces, flown } = descentOf(use);
  const label = say("RL.Choice.fallTheRest", { spaces: counted("space", spaces - flown) });
  return flown < spaces && { kind: "flag", field: "fall", label, initial: true, asks: true };
}

/** Flies down as far as Movement lasts. What is left is a fall, as all settles. */
function land(use: Use, exchange: Exchange): void {
  const { board } = exchange;
  const { actor } = use;
  const { spaces, flown } = descentOf(use);
  cure(exchange, actor, "flying");
  if (!board || !actor.place || flown === 0) return;
  pay(exchange, actor, { movement: movementFor(use, unseenSteps(flown)) });
  const partWay = { elevation: actor.place.elevation - flown * FEET_PER_SPACE };
  relocate(exchange, actor, flown < spaces ? partWay : board.floorUnder(positionOf(actor.place)));
  exchange.note("fliesDown", actor, { spaces: counted("space", flown) });
}

export const fly: Action<{ fall: boolean }> = {
  cost: "free",
  onTurn: true,
  fields: { fall: flag },
  choices: [fallTheRest],
  impossible: ({ actor }) => hasCondition(actor, "prone") && say("RL.Refusal.prone", { who: who(actor) }),
  overrulable: ({ actor }) => !hasCondition(actor, "flying") && !canFly(actor) && say("RL.Refusal.cannotFly"),
  overrulableCost: (use) => use.intent.fall === false && whyNoMovement(use, unseenSteps(descentOf(use).spaces)),
  effect: (use, exchange) =>
    hasCondition(use.actor, "flying") ? land(use, exchange) : inflict(exchange, use.actor, "flying", 1),
};
