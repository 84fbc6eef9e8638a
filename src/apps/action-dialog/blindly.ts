import { attacksFor } from "../../rules/actions/registry.ts";
import { whyCannotAim } from "../../rules/mechanics/aiming.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { barrierTo, type Plan } from "../../rules/resolution/plan.ts";
import { extentOf, nearest } from "../../rules/space/range.ts";

/** The Attack Blind, into the target's space, that takes the place of an attack which only a lost sense rules out. */
export function blindlyInstead(planned: Plan, asked: Intent): Intent | undefined {
  const { world, actor, target } = planned.use;
  const unaimed = whyCannotAim(planned.use);
  if (!unaimed || barrierTo(planned)?.reason.key !== unaimed.key) return undefined;
  if (!attacksFor("attackBlind", actor).includes(asked.action)) return undefined;
  const blindly = { action: "attackBlind", by: asked.by, via: asked.action, with: asked.with };
  const [here, there] = [extentOf(world, actor), extentOf(world, target)];
  if (world.board && here && there) return { ...blindly, space: nearest(world.board, here, there).to };
  return target.id && !here ? { ...blindly, targets: [target.id] } : blindly;
}
