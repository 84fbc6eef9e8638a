import { moverOf } from "../body/ties.ts";
import { utmostReach } from "../body/wield.ts";
import { isAlert } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import { say, who } from "../phrase.ts";
import { distanceBetween } from "../space/range.ts";
import type { World } from "../record/world.ts";
import { priceOf, whyUnaffordable } from "../mechanics/cost.ts";
import type { PromptEvent } from "../record/events.ts";
import type { Intent } from "../record/intent.ts";
import { plan, type Plan } from "./plan.ts";

/** The Reactions that the actor's own action has just made possible. */
export function followUps(world: World, { intent: done, bill }: Plan): PromptEvent[] {
  const actor = world.find(done.by);
  if (!actor || !isAlert(world, actor) || whyUnaffordable(world, actor, priceOf(world, "reaction"))) return [];
  if (done.action === "advance") {
    const actions = moverOf(world, actor).turn.dashed ? (["plunge", "tackle"] as const) : (["tackle"] as const);
    const isNear = (other: Creature) => (distanceBetween(world, actor, other) ?? 0) <= utmostReach(actor);
    const foes = world.all().filter((other) => other.side !== actor.side && isAlert(world, other) && isNear(other));
    return foes
      .flatMap((foe) => actions.map((action): Intent => ({ action, by: actor.id, target: foe.id, path: [] })))
      .filter((intent) => !plan(world, intent).refusal)
      .map((intent) => {
        const data = { action: say(`RL.Action.${intent.action}`), who: who({ id: intent.target ?? "" }) };
        return { type: "prompt", label: say("RL.Prompt.attack", data), intent };
      });
  }
  const noticeable = world.encounter && (bill.cost === "major" || bill.cost === "minor");
  return noticeable
    ? [{ type: "prompt", label: say("RL.Action.diversion"), intent: { action: "diversion", by: actor.id } }]
    : [];
}
