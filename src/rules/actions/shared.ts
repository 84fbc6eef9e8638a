import { gearOf, isSecured } from "../body/limbs.ts";
import { isFallen } from "../conditions/tiers.ts";
import type { Gear } from "../creature.ts";
import { plainHarm } from "../damage/plan.ts";
import type { Action, Use } from "../resolution/action.ts";
import { oneObject, type Choice } from "../resolution/choice.ts";
import { whyWieldIsBusy } from "../resolution/refusals.ts";
import { say, who, type Reason } from "../phrase.ts";
import type { Emotion } from "../terms.ts";

/** What is in hand, worn or hanging loose, but not what is packed away. */
const isInView = (gear: Gear): boolean => gear.worn || gear.grip.length > 0 || !isSecured(gear);

export function objectToStrike({ target }: Use): Choice | false {
  if (target.kind === "pile") return oneObject(gearOf(target), say("RL.Refusal.nothingThere"));
  const gear = gearOf(target).filter(isInView);
  return gear.length > 0 && oneObject(gear);
}

/** A limb that is to stay in a Grab has to be Free, whatever the GM says. */
export const needsFreeLimb = (use: Use): Reason => whyWieldIsBusy(use);

export const isOnMap = ({ world, actor }: Use): boolean => world.board !== null && actor.place !== null;

export const whyNotAlly = ({ actor, target }: Use): Reason =>
  target.side !== actor.side && say("RL.Refusal.unwilling", { who: who(target) });

/** Provoke and Demoralize differ only in the emotion, and in that size counts for the second. */
export const stir = (emotion: Emotion): Action => ({
  cost: "major",
  roll: { skill: "guile", against: "poise" },
  target: "creature",
  choices: [({ world, target }) => ({ kind: "flag", field: "senses", initial: !isFallen(world, target) })],
  refuse: ({ intent, target }) => intent.senses === false && say("RL.Refusal.cannotSense", { who: who(target) }),
  harm: () => ({ ...plainHarm(emotion, 2), perMargin: 6 }),
});

export const isAlly: NonNullable<Action["suits"]> = ({ side }, { actor }) => side === actor.side;
