import { ROLL_KINDS } from "../../dice/roll.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say } from "../../phrase.ts";
import { SKILLS } from "../../terms.ts";

export const skill: Action = {
  cost: "free",
  bookkeeping: "owner",
  solo: true,
  roll: ({ intent }) => ({
    skill: intent.skill ?? "observe",
    dl: intent.dl ?? null,
    kinds: intent.kind ? [intent.kind] : [],
  }),
  choices: [
    () => oneTerm("skill", SKILLS),
    () => ({ kind: "number", field: "dl", least: 0, most: LIMITS.amount }),
    () => ({
      kind: "one",
      field: "kind",
      options: ROLL_KINDS.map((value) => ({ value, label: say(`RL.RollKind.${value}`) })),
    }),
  ],
};
