import type { RisingActor } from "../../../documents/actor.ts";
import { trueName, type NameOf } from "../../../documents/words.ts";
import type { Creature } from "../../../rules/creature.ts";
import type { ActionId, Choices } from "../../../rules/record/intent.ts";
import { oddsOf } from "../../../rules/resolution/odds.ts";
import { plan } from "../../../rules/resolution/plan.ts";
import { worldOf, type World } from "../../../rules/record/world.ts";
import { Viewpoint, type Preview } from "../../../play/viewpoint.ts";
import { buttonIntent } from "../action-buttons.ts";

/** An actor as this user sees it for one redraw. */
export interface ViewContext {
  actor: RisingActor;
  creature: Creature;
  world: World;
  nameOf: NameOf;
  /** Its fields can be changed. */
  editable: boolean;
  /** It can be made to act, which an actor in a compendium cannot. */
  acts: boolean;
  preview(action: ActionId, choices?: Choices): Preview;
}

function inCompendium(actor: RisingActor, editable: boolean): ViewContext {
  const { creature } = actor;
  const world = worldOf([creature]);
  function preview(action: ActionId, choices?: Choices): Preview {
    const planned = plan(world, { ...choices, action, by: creature.id });
    return { plan: planned, odds: oddsOf(planned), assumed: planned.contests[0].defense !== null };
  }
  return { actor, creature, world, nameOf: trueName, editable, acts: false, preview };
}

export function viewContext(actor: RisingActor, editable: boolean): ViewContext {
  if (actor.pack) return inCompendium(actor, editable);
  const world = Viewpoint.around(actor);
  const creature = world.find(actor.uuid) ?? actor.creature;
  const preview: ViewContext["preview"] = (action, choices) => world.preview(buttonIntent(actor, action, choices));
  return { actor, creature, world, nameOf: world.nameOf, editable, acts: actor.isOwner, preview };
}
