import { plainHarm } from "../../damage/plan.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";

export const impede: Action = {
  counts: "overpower",
  cost: "major",
  roll: { skill: "athletics", against: "endure" },
  target: "creature",
  uses: "melee",
  choices: [() => oneTerm("ailment", ["unsteady", "slow", "blind", "dazzled", "deaf", "mute"])],
  harm: ({ intent }) => !!intent.ailment && plainHarm(intent.ailment, 2),
};
