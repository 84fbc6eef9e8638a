import type { RollPlan } from "../dice/roll.ts";
import { USUAL_DL } from "../dice/verdict.ts";
import type { Contest } from "../mechanics/contest.ts";
import { modifier } from "../modifier.ts";
import { extentOf } from "../space/range.ts";
import type { Occasion } from "./hinder.ts";
import type { Plan } from "./plan.ts";

const LEAST_TIER = 2;

/** What each earlier success adds to the DL. */
const HARDER_BY = 2;

/** The action's own roll can be Aided, or else its Manifest roll. No Aid shows a hidden creature, by either side. */
export function aidOccasion({ use, contests, manifest }: Plan, successes = 0): Occasion | undefined {
  const { world, action, actor } = use;
  const skill = (contests[0].roll ?? manifest)?.skill;
  const isUpkeep = action.bookkeeping && !action.solo;
  if (!skill || isUpkeep || action.blind || use.trigger || actor.hidden) return undefined;
  const trigger = { exposed: extentOf(world, actor), roll: { skill, dl: USUAL_DL + HARDER_BY * successes } };
  return {
    reaction: "aid",
    about: actor,
    concerns: ({ id, side, hidden, skills }) =>
      id !== actor.id && side === actor.side && !hidden && skills[skill] >= LEAST_TIER,
    triggers: () => [trigger],
  };
}

export function withAid(planned: Plan, successes: number): Plan {
  const { manifest, contests, area } = planned;
  if (successes === 0) return planned;
  const aided = (roll: RollPlan | null) =>
    roll && { ...roll, modifiers: [...roll.modifiers, modifier("aid", successes)] };
  const [first, ...others] = contests;
  if (!first.roll) return { ...planned, manifest: aided(manifest) };
  const helped = (contest: Contest) => ({ ...contest, roll: aided(contest.roll) });
  return {
    ...planned,
    area: area && { ...area, whole: helped(area.whole) },
    contests: [helped(first), ...others.map(helped)],
  };
}
