import type { RisingActor } from "../../documents/actor.ts";
import { gearToTake } from "../../rules/gear/handling.ts";
import { isAlert } from "../../rules/conditions/tiers.ts";
import { extentOf } from "../../rules/space/range.ts";
import { actorOf } from "../../play/creatures.ts";
import { targeted } from "../../play/viewpoint.ts";
import { paletteOf } from "../actor-sheet/views/conditions.ts";
import { actionsView } from "../actor-sheet/views/conflict.ts";
import { button } from "../actor-sheet/views/controls.ts";
import { see, type Seen } from "../actor-sheet/views/seen.ts";
import { isConflictAction } from "../../rules/actions/registry.ts";

/** Those that a token can cover, or be covered by. */
function neighboursOf(seen: Seen) {
  const { world, creature, nameOf } = seen;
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
      pickUp: loot && button(seen, "pickUp", { target: other.id }, name),
    };
  });
}

function usableActions(seen: Seen) {
  const { families, arsenal, ties, ...rest } = actionsView(seen);
  const usable = families
    .filter(({ family }) => family !== "hinder")
    .flatMap(({ actions }) => actions.filter(({ refused }) => !refused));
  return {
    ...rest,
    arsenal: [...arsenal, ...ties.flatMap(({ actions }) => actions.filter(({ refused }) => !refused))],
    conflict: usable.filter(({ use }) => isConflictAction(use)),
    basic: usable.filter(({ use }) => !isConflictAction(use)),
    byHand: (["harm", "heal"] as const).map((use) => ({ ...button(seen, use, {}, ""), press: "use" })),
  };
}

export function hudView(actor: RisingActor, selected: number) {
  const seen = see(actor, actor.isOwner);
  const bodily = seen.creature.kind === "creature";
  return {
    actions: bodily && usableActions(seen),
    palette: bodily && paletteOf(seen),
    together: selected > 1 && selected,
    neighbours: neighboursOf(seen),
  };
}
