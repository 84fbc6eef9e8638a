import * as v from "valibot";
import { plainHarm } from "../../damage/plan.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { AILMENTS, type Ailment } from "../../terms.ts";

export const impede: Action<{ ailment: Ailment }> = {
  counts: "overpower",
  cost: "major",
  roll: { skill: "athletics", against: "endure" },
  target: "creature",
  uses: "melee",
  fields: { ailment: v.picklist(AILMENTS) },
  choices: [() => oneTerm("ailment", ["unsteady", "slow", "blind", "dazzled", "deaf", "mute"])],
  harm: ({ intent }) => !!intent.ailment && plainHarm(intent.ailment, 2),
};
