import { grippedGear } from "../body/limbs.ts";
import { whyIdle } from "../body/wield.ts";
import type { Gear } from "../creature.ts";
import { modifier, OURS } from "../modifier.ts";
import { say } from "../phrase.ts";
import type { World } from "../record/world.ts";
import { isPhysical, struckObject, type Use } from "../mechanics/action.ts";
import { isTargetAware, planDefense, type Contest } from "../mechanics/contest.ts";
import { canReact } from "../mechanics/cost.ts";
import type { Answer } from "../record/exchange.ts";
import { grantsOf } from "../vocabulary/grants.ts";

type Guard = Pick<Gear, "id" | "name" | "guard">;

/** The best object or ability that the target can Guard with now. One that is itself under attack will not do. */
export function guardFor(world: World, use: Use): Guard | undefined {
  const target = world.find(use.target.id);
  if (!target || use.trigger || !isPhysical(use) || !isTargetAware(use)) return undefined;
  if (!canReact(world, target)) return undefined;
  const objects = grippedGear(target).filter(
    (gear) => gear.guard > 0 && gear.id !== struckObject(use)?.id && !whyIdle(world, target, gear),
  );
  const granted = grantsOf(target).flatMap(({ id, power, guard = 0 }) =>
    guard > 0 ? { id, name: power.name, guard } : [],
  );
  return [...objects, ...granted].sort((a, b) => b.guard - a.guard)[0];
}

/** A contest as the defender's answers change it, and the object that Guards, if one does. */
export function defended(
  world: World,
  contest: Contest,
  answers: readonly Answer[],
): Contest & { guard?: Guard | undefined } {
  const { use, defense } = contest;
  const takes = (reaction: Answer["reaction"]) =>
    answers.some((one) => one.by === use.target.id && one.reaction === reaction);
  if (!defense?.skill || use.trigger || !(takes("guard") || takes("tools"))) return contest;
  const guard = takes("guard") ? guardFor(world, use) : undefined;
  const extra = guard
    ? [modifier("guard", guard.guard, { ...OURS, label: say("RL.Modifier.guard", { name: guard.name }) })]
    : [];
  return {
    ...contest,
    guard,
    defense: planDefense(
      use,
      takes("tools") && use.action.toolsDefend ? "tools" : defense.skill,
      extra,
      guard ? ["guard", "reaction"] : [],
    ),
  };
}
