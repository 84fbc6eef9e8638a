import { cure } from "../../conditions/inflict.ts";
import { hasCondition } from "../../conditions/tiers.ts";
import type { Action } from "../../mechanics/action.ts";
import { say } from "../../phrase.ts";

export const ceaseFocus: Action = {
  cost: "free",
  impossible: ({ actor }) => !hasCondition(actor, "focused") && say("RL.Refusal.notFocused"),
  overrulable: ({ world, actor }) => !!world.encounter && actor.turn.focusLocked && say("RL.Refusal.focusLocked"),
  effect: ({ actor }, exchange) => cure(exchange, actor, "focused"),
};
