import type { Action, Roll } from "../mechanics/action.ts";
import { say } from "../phrase.ts";

/** A Hinder has no effect of its own: resolve.ts applies each success to the action that was hindered. */
const hinder = (roll: Roll): Action => ({
  cost: "reaction",
  roll,
  target: "creature",
  uses: "melee",
  impossible: ({ trigger }) => !trigger && say("RL.Refusal.offeredOnly"),
});

export const hinderAttack = hinder({ skill: "nimble", against: "martial" });

export const hinderMovement: Action = { ...hinder({ skill: "athletics", against: "nimble" }), counts: "overpower" };

export const hinderSpell = hinder({ skill: "nimble", against: "magic" });
