import { torsoPart } from "../../body/anatomy.ts";
import { moverOf } from "../../body/ties.ts";
import { keepBalance } from "../../conditions/balance.ts";
import { collision } from "../../damage/plan.ts";
import { isOnMap, type Action, type Use } from "../../mechanics/action.ts";
import { distanceOf } from "../../mechanics/contest.ts";
import { pay } from "../../mechanics/cost.ts";
import { half, modifier, OURS } from "../../modifier.ts";
import { say, who, type Reason } from "../../phrase.ts";
import {
  arrivalOf,
  isPlainAdvance,
  spacesAffordable,
  unseenSteps,
  whyNoAdvance,
  whyNoMovement,
  whyPathIsBroken,
  withClimb,
  type Steps,
} from "../../mechanics/advance.ts";
import { halt, straightPath } from "../../space/movement.ts";
import { extentOf, rangeOnMap } from "../../space/range.ts";

/** The run up to the target: the chosen path, or else the straight one. */
function run(use: Use): Steps {
  const { world, actor, target, intent } = use;
  if (!isOnMap(use) || !target.place) return unseenSteps(distanceOf(use));
  return withClimb(use, intent.path ?? straightPath(world, moverOf(world, actor), target, -distanceOf(use)));
}

function whyNoImpact(use: Use, steps: Steps): Reason {
  const { world, actor, target } = use;
  const { turn } = moverOf(world, actor);
  const arrives = !rangeOnMap(world, extentOf(world, actor, arrivalOf(use, steps)), extentOf(world, target));
  const moves = steps.length > 0 || (turn.moved > 0 && (turn.moving || !turn.open));
  return !(arrives && moves) && say("RL.Refusal.noImpact", { who: who(target) });
}

export const tackle: Action = {
  counts: "overpower",
  cost: "reaction",
  onTurn: true,
  roll: { skill: "athletics", against: "elude", kinds: ["physical"] },
  target: "anything",
  part: ({ actor }) => torsoPart(actor),
  choices: [(use) => isOnMap(use) && { kind: "path", field: "path", legal: () => spacesAffordable(use) }],
  followUp: ({ action }) => isPlainAdvance(action) && { path: [] },
  advances: run,
  impossible: (use) => whyPathIsBroken(use, run(use)),
  overrulable: (use) => whyNoImpact(use, run(use)) || whyNoAdvance(use, run(use)),
  overrulableCost: (use) => whyNoMovement(use, run(use)),
  harm(use) {
    const { world, actor, target } = use;
    const speed = half(moverOf(world, actor).turn.moved + run(use).length);
    const weight = Math.max(0, actor.size - target.size);
    return collision([
      modifier("speed", speed, OURS),
      modifier("size", weight, OURS),
      modifier("base", Number(speed + weight === 0), OURS),
    ]);
  },
  effect: ({ target }, exchange) => keepBalance(exchange, target),
  after({ actor }, exchange) {
    pay(exchange, moverOf(exchange, actor), { movement: Infinity });
    halt(exchange, actor);
  },
};
