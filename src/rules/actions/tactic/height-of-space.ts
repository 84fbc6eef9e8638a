import { FEET_PER_SPACE } from "../../board.ts";
import { LIMITS } from "../../limits.ts";
import type { Use } from "../../mechanics/action.ts";
import type { Choice } from "../../mechanics/choice.ts";
import { say } from "../../phrase.ts";

/** Left open, the space is on the ground. To an attack that Advances, an elevation would be where its user goes. */
export function heightOfSpace({ world, action, actor }: Use): Choice | false {
  if (!world.board || !actor.place || action.advances) return false;
  const [now, farthest] = [Math.round(actor.place.elevation), LIMITS.path * FEET_PER_SPACE];
  const label = say("RL.Choice.heightOfSpace");
  return { kind: "number", field: "elevation", label, least: now - farthest, most: now + farthest };
}
