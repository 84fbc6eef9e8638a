import { cure, inflict } from "../../conditions/inflict.ts";
import { hasCondition } from "../../conditions/tiers.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import { say, who, type Reason } from "../../phrase.ts";

const whyLocked = ({ world, actor }: Use): Reason =>
  !!world.encounter && actor.turn.focusLocked && hasCondition(actor, "focused") && say("RL.Refusal.focusLocked");

export const focus: Action = {
  cost: "minor",
  target: "anything",
  overrulableForActor: whyLocked,
  effect({ actor, target }, exchange) {
    inflict(exchange, actor, "focused", 1, target.id);
    exchange.note(target.id ? "focusedOn" : "focusedOnPlace", actor, { on: who(target) });
  },
};

export const focusSpace: Action = { ...focus, target: "space" };

export const ceaseFocus: Action = {
  cost: "free",
  impossible: ({ actor }) => !hasCondition(actor, "focused") && say("RL.Refusal.notFocused"),
  overrulable: whyLocked,
  effect: ({ actor }, exchange) => cure(exchange, actor, "focused"),
};
