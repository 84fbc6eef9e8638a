import type { Action } from "../../mechanics/action.ts";
import { say, who } from "../../phrase.ts";

/** Takes a Priority halfway between the target's and the next below, so that nobody else moves. */
export const wait: Action = {
  cost: "free",
  onTurn: true,
  target: "creature",
  impossible({ world, actor, target }) {
    const order = world.encounter?.order ?? [];
    if (!order.includes(actor.id)) return say("RL.Refusal.noEncounter");
    const later = order.indexOf(target.id) > order.indexOf(actor.id) && target.priority !== null;
    return !later && say("RL.Refusal.notLater", { who: who(target) });
  },
  effect({ actor, target }, exchange) {
    const above = target.priority ?? 0;
    const { order = [], acting = [] } = exchange.encounter ?? {};
    // Those who share this turn are left out, so that a group that waits together gets one Priority.
    const lower = order
      .filter((id) => !acting.includes(id))
      .map((id) => exchange.find(id)?.priority ?? -Infinity)
      .filter((priority) => priority < above);
    exchange.change(actor, (creature) => (creature.priority = (above + Math.max(above - 1, ...lower)) / 2));
    exchange.note("waits", actor, { after: who(target) });
  },
};
