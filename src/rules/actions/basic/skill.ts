import * as v from "valibot";
import { ROLL_KINDS, type RollKind } from "../../dice/roll.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say, term } from "../../phrase.ts";
import { SKILLS, type Skill } from "../../terms.ts";
import { whole } from "../../record/intent.ts";

export const skill: Action<{ skill: Skill; dl: number; kind: RollKind }> = {
  cost: "free",
  bookkeeping: "owner",
  solo: true,
  roll: ({ intent }) => ({
    skill: intent.skill ?? "observe",
    dl: intent.dl ?? null,
    kinds: intent.kind ? [intent.kind] : [],
  }),
  fields: { skill: v.picklist(SKILLS), dl: whole(0, LIMITS.amount), kind: v.picklist(ROLL_KINDS) },
  title: ({ skill }) => !!skill && term(skill),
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
