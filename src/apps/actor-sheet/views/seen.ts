import type { RisingActor } from "../../../documents/actor.ts";
import { trueName, words, type NameOf } from "../../../documents/words.ts";
import type { Creature } from "../../../rules/creature.ts";
import type { ActionId } from "../../../rules/record/intent.ts";
import { oddsOf } from "../../../rules/resolution/odds.ts";
import { plan } from "../../../rules/resolution/plan.ts";
import { say, term, type Phrase } from "../../../rules/phrase.ts";
import { worldOf, type World } from "../../../rules/record/world.ts";
import { Viewpoint, type Preview } from "../../../play/viewpoint.ts";
import { intentFor, type Choices } from "../../shared/intents.ts";

/** An actor as this user sees it for one redraw. */
export interface Seen {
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

export const text = (key: string, data?: Phrase["data"]): string => words(say(key, data));

export const termText = (id: string): string => words(term(id));

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export const dotted = (facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(" · ");

function inCompendium(actor: RisingActor, editable: boolean): Seen {
  const { creature } = actor;
  const world = worldOf([creature]);
  function preview(action: ActionId, choices?: Choices): Preview {
    const planned = plan(world, { ...choices, action, by: creature.id });
    return { plan: planned, odds: oddsOf(planned), assumed: planned.contests[0].defense !== null };
  }
  return { actor, creature, world, nameOf: trueName, editable, acts: false, preview };
}

export function see(actor: RisingActor, editable: boolean): Seen {
  if (actor.pack) return inCompendium(actor, editable);
  const world = Viewpoint.around(actor);
  const creature = world.find(actor.uuid) ?? actor.creature;
  const preview: Seen["preview"] = (action, choices) => world.preview(intentFor(actor, action, choices));
  return { actor, creature, world, nameOf: world.nameOf, editable, acts: actor.isOwner, preview };
}
