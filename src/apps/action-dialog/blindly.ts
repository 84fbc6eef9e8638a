import { attacksFor } from "../../rules/actions/registry.ts";
import { whyCannotAim } from "../../rules/mechanics/aiming.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { barrierTo, type Plan } from "../../rules/resolution/plan.ts";
import { extentOf, groundUnder, nearest } from "../../rules/space/range.ts";

/** The Attack Blind, into the target's space, that takes the place of an attack which only a lost sense rules out. */
export function blindlyInstead(planned: Plan, asked: Intent): Intent | undefined {
  const { world, action, actor, target } = planned.use;
  const unaimed = whyCannotAim(planned.use);
  if (!unaimed || barrierTo(planned)?.reason.key !== unaimed.key) return undefined;
  if (!attacksFor("attackBlind", actor).includes(asked.action)) return undefined;
  const blindly = { action: "attackBlind", by: asked.by, via: asked.action, with: asked.with };
  const [here, there] = [extentOf(world, actor), extentOf(world, target)];
  if (world.board && here && there) {
    const space = nearest(world.board, here, there).to;
    const isOnGround = groundUnder(world, actor, space)?.elevation === there.elevation;
    return isOnGround || action.advances ? { ...blindly, space } : { ...blindly, space, elevation: there.elevation };
  }
  return target.id && !here ? { ...blindly, targets: [target.id] } : blindly;
}
