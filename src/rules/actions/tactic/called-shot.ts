import type { Action } from "../../mechanics/action.ts";
import { say } from "../../phrase.ts";

export const calledShot: Action = {
  cost: "minor",
  impossible: ({ actor }) => actor.turn.aiming && say("RL.Refusal.alreadyAiming"),
  effect({ actor }, exchange) {
    exchange.change(actor, ({ turn }) => (turn.aiming = true));
    exchange.note("aims", actor);
  },
};
