import type { RisingActor } from "../../documents/actor.ts";
import { isConflictAction } from "../../rules/actions/registry.ts";
import { gearToTake } from "../../rules/gear/handling.ts";
import { isAlert } from "../../rules/conditions/tiers.ts";
import { extentOf } from "../../rules/space/range.ts";
import { actorOf } from "../../play/creatures.ts";
import { targeted } from "../../play/viewpoint.ts";
import { paletteOf } from "../actor-sheet/views/conditions.ts";
import { actionsView } from "../actor-sheet/views/conflict.ts";
import { button } from "../actor-sheet/views/controls.ts";
import { viewContext, type ViewContext } from "../actor-sheet/views/context.ts";
import { lastingViews } from "../actor-sheet/views/lasting.ts";

/** Those that a token can cover, or be covered by. */
function neighboursOf(context: ViewContext) {
  const { world, creature, nameOf } = context;
  const own = new Set(extentOf(world, creature)?.spaces.map(String));
  const sharing = world
    .all()
    .filter(
      (other) => other.id !== creature.id && extentOf(world, other)?.spaces.some((space) => own.has(String(space))),
    );
  return sharing.map((other) => {
    const name = nameOf(other.id);
    const loot =
      creature.kind === "creature" && !isAlert(world, other) && gearToTake(other, true).length + other.shards > 0;
    return {
      id: other.id,
      name,
      icon: actorOf(other.id)?.img,
      owned: actorOf(other.id)?.isOwner,
      targeted: targeted().includes(other.id),
      pickUp: loot && button(context, "pickUp", { target: other.id }, name),
    };
  });
}

function usableActions(context: ViewContext) {
  const { families, arsenal, ties, ...rest } = actionsView(context);
  const usable = families
    .filter(({ family }) => family !== "hinder")
    .flatMap(({ actions }) => actions.filter(({ refused }) => !refused));
  return {
    ...rest,
    lasting: lastingViews(context),
    arsenal: [...arsenal, ...ties.flatMap(({ actions }) => actions.filter(({ refused }) => !refused))],
    conflict: usable.filter(({ use }) => isConflictAction(use)),
    basic: usable.filter(({ use }) => !isConflictAction(use)),
    byHand: (["harm", "heal"] as const).map((use) => ({ ...button(context, use, {}, ""), press: "use" })),
  };
}

export function hudView(actor: RisingActor, selected: number) {
  const context = viewContext(actor, actor.isOwner);
  const bodily = context.creature.kind === "creature";
  return {
    actions: bodily && usableActions(context),
    palette: bodily && paletteOf(context),
    together: selected > 1 && selected,
    neighbours: neighboursOf(context),
  };
}
