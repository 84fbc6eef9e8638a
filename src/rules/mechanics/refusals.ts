import { whyUnready } from "../body/wield.ts";
import { poolOf } from "../dice/roll.ts";
import { LIMITS } from "../limits.ts";
import { sum } from "../modifier.ts";
import { counted, say, who, type Reason } from "../phrase.ts";
import { extentOf, whyCutOff, whyOutOfReach } from "../space/range.ts";
import { wornArmor } from "../body/stats.ts";
import { aimedPart, isPhysical, rollOf, type Use } from "./action.ts";
import { distanceOf, sizeGap, type Contest } from "./contest.ts";
import { isTargetedAttack } from "./cost.ts";
import { whyEmotionForbids } from "./emotions.ts";

export const TOO_LARGE_TO_OVERPOWER = 3;

/** Why the weapon or limb is not ready. An action that ties up a limb makes this `impossible`, not only overrulable. */
export function whyWieldIsBusy(use: Use): Reason {
  return !!use.wield.id && !use.action.mayUse?.(use, use.wield) && whyUnready(use.world, use.actor, use.wield);
}

function whyBadAim(use: Use): Reason {
  const { target, intent } = use;
  if (!isTargetedAttack(use) || (intent.part === undefined && intent.weakSpot === undefined)) return undefined;
  const part = aimedPart(use);
  if (!part || part.severed) return say("RL.Refusal.noSuchPart");
  const covered = wornArmor(target).some(({ id, covers }) => id === intent.weakSpot && covers.includes(part.kind));
  return intent.weakSpot !== undefined && !covered && say("RL.Refusal.noWeakSpot", { part: part.name });
}

/** Why a contest cannot take place. Not even the GM can overrule this. */
export function whyImpossible({ use, roll, defense, harm }: Contest): Reason {
  const { world, action, actor, target } = use;
  if (actor.kind !== "creature" && !action.bookkeeping && !action.byObjects) return say("RL.Refusal.objectsDoNotAct");
  const mayBeSelf = !action.target || action.onSelf || use.trigger?.defense;
  if (target.id === actor.id && !mayBeSelf) return say("RL.Refusal.notSelf");
  if (!target.id && target.place && world.board?.contains(target.place.at) === false) return say("RL.Refusal.offScene");
  if (action.target === "creature" && target.kind !== "creature") return say("RL.Refusal.notACreature");
  const actsOnTarget = action.target && (roll ?? action.forces);
  if (actsOnTarget && target.kind === "pile" && !use.object.id) return say("RL.Refusal.wholePile");
  const most = Math.max(
    ...[roll, defense].map((plan) => (plan ? Math.abs(poolOf(plan)) : 0)),
    sum(harm?.modifiers ?? []),
  );
  if (most > LIMITS.dice) return say("RL.Refusal.tooManyDice", { most: LIMITS.dice });
  return whyBadAim(use) || action.impossible?.(use);
}

function whyTooFar(use: Use): Reason {
  const { world, action, actor, target, wield, trigger } = use;
  if (!action.target || (target.id === actor.id && !trigger)) return undefined;
  const there = trigger ? trigger.exposed : extentOf(world, target);
  if (!action.range) return !!action.uses && whyOutOfReach(world, actor, wield, there, distanceOf(use));
  const [distance, range] = [distanceOf(use), action.range(use)];
  if (distance > range) return say("RL.Refusal.outOfRange", { distance: counted("space", distance), range });
  const here = extentOf(world, actor);
  const passesWalls = range === Infinity || (rollOf(use) !== undefined && !isPhysical(use));
  if (passesWalls || !world.board || !here || !there) return undefined;
  return whyCutOff(world.board, here, there, range);
}

export function whyTooLarge(use: Use): Reason {
  const { action, target } = use;
  const tooLarge = action.counts === "overpower" && !action.anySize && sizeGap(use) >= TOO_LARGE_TO_OVERPOWER;
  return tooLarge && say("RL.Refusal.tooLarge", { who: who(target) });
}

/** Why the rules forbid the action against this target. The GM can overrule this. */
export const whyForbidden = (use: Use): Reason =>
  whyTooLarge(use) || whyEmotionForbids(use) || use.action.overrulable?.(use) || whyTooFar(use);
