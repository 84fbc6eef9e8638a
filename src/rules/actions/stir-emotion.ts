import { isFallen } from "../conditions/tiers.ts";
import { plainHarm } from "../damage/plan.ts";
import type { Action } from "../mechanics/action.ts";
import { say, who } from "../phrase.ts";
import type { Emotion } from "../terms.ts";
import { flag } from "../record/intent.ts";

/** Provoke and Demoralize differ only in the emotion, and in that size counts for the second. */
export const stir = (emotion: Emotion): Action<{ senses: boolean }> => ({
  cost: "major",
  roll: { skill: "guile", against: "poise" },
  target: "creature",
  worksBlind: true,
  fields: { senses: flag },
  choices: [({ world, target }) => ({ kind: "flag", field: "senses", initial: !isFallen(world, target) })],
  overrulable: ({ intent, target }) => intent.senses === false && say("RL.Refusal.cannotSense", { who: who(target) }),
  harm: () => ({ ...plainHarm(emotion, 2), perMargin: 6 }),
});
