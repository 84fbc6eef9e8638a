import type { Action } from "../../mechanics/action.ts";
import { sizeGap, weaponHarm } from "../../mechanics/contest.ts";
import { whichStrikeType } from "../../mechanics/weapon-traits.ts";
import { say } from "../../phrase.ts";
import { objectToStrike } from "./struck-object.ts";
import { flag } from "../../record/intent.ts";

const SIZES_TO_IGNORE = 4;

export const melee: Action<{ ignoreSize: boolean }> = {
  counts: "strike",
  cost: "major",
  roll: { skill: "martial", against: "elude" },
  target: "anything",
  uses: "melee",
  strikesObject: true,
  fields: { ignoreSize: flag },
  choices: [
    whichStrikeType,
    objectToStrike,
    (use) => sizeGap(use) <= -SIZES_TO_IGNORE && { kind: "flag", field: "ignoreSize" },
  ],
  overrulable: (use) => use.intent.ignoreSize && sizeGap(use) > -SIZES_TO_IGNORE && say("RL.Refusal.cannotIgnoreSize"),
  ignoresSize: ({ intent }) => !!intent.ignoreSize,
  harm: (use) => weaponHarm(use, use.wield),
};
