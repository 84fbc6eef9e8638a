import type { Action } from "../../resolution/action.ts";
import { sizeGap, weaponHarm } from "../../resolution/contest.ts";
import { say } from "../../phrase.ts";
import { objectToStrike } from "../shared.ts";

const SIZES_TO_IGNORE = 4;

export const melee: Action = {
  counts: "strike",
  cost: "major",
  roll: { skill: "martial", against: "elude" },
  target: "anything",
  uses: "melee",
  strikesObject: true,
  choices: [objectToStrike, (use) => sizeGap(use) <= -SIZES_TO_IGNORE && { kind: "flag", field: "ignoreSize" }],
  refuse: (use) => use.intent.ignoreSize && sizeGap(use) > -SIZES_TO_IGNORE && say("RL.Refusal.cannotIgnoreSize"),
  harm: (use) => weaponHarm(use, use.wield),
};
