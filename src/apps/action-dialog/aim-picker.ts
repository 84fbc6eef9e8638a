import { words } from "../../documents/words.ts";
import type { Part } from "../../rules/creature.ts";
import type { Plan } from "../../rules/resolution/plan.ts";
import { say } from "../../rules/phrase.ts";
import type { Viewpoint } from "../../play/viewpoint.ts";
import { bodyDiagram } from "../shared/body/diagram.ts";
import { percent } from "../shared/explain.ts";

/** The target's diagram, with the margin that each part needs and the chance of reaching it. */
export function aimPicker(viewpoint: Viewpoint, { intent, use: { target } }: Plan): string {
  const noteOf = (part: Part) => {
    const chance = part.severed
      ? undefined
      : viewpoint.preview({ ...intent, part: part.id, weakSpot: undefined }).odds?.aimed;
    return typeof chance === "number"
      ? words(say("RL.Dialog.aimNote", { margin: part.smallerBy, chance: percent(chance) }))
      : "";
  };
  const { nameOf } = viewpoint;
  return bodyDiagram(target, {
    action: "aim",
    idPrefix: "rl-aim",
    selected: intent.part,
    width: 170,
    noteOf,
    world: viewpoint,
    nameOf,
  });
}
