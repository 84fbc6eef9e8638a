import type { RisingActor } from "../../documents/actor.ts";
import { worldActors } from "../../foundry/game.ts";
import { selectedActors } from "../map/canvas.ts";

/** The selected creatures, or with none selected, every character that this user owns. */
export function selectionOrParty(): RisingActor[] {
  const selected = selectedActors().filter(({ creature }) => creature.kind === "creature");
  return selected.length > 0 ? selected : worldActors().filter((actor) => actor.is("character") && actor.isOwner);
}
