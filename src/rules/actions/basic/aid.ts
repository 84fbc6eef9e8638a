import { utmostReach } from "../../body/wield.ts";
import type { Action } from "../../mechanics/action.ts";
import { say } from "../../phrase.ts";

/** An Aid has no effect of its own: each success adds 1 to the roll that it was offered on. */
export const aid: Action = {
  cost: "reaction",
  roll: ({ trigger }) => trigger?.roll,
  target: "creature",
  // With nobody targeted, its tile then says how to be offered it, and asks for no target.
  onSelf: true,
  range: ({ actor }) => utmostReach(actor),
  impossible: ({ trigger }) => !trigger && say("RL.Refusal.aidByHabit"),
};
