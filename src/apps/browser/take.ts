import { RisingActor } from "../../documents/actor.ts";
import type { RisingItem } from "../../documents/item.ts";
import { words } from "../../documents/words.ts";
import { loadDocument } from "../../foundry/documents.ts";
import { say } from "../../rules/phrase.ts";
import { warn } from "../../play/notify.ts";
import { selectedActors } from "../map/canvas.ts";
import { addCopy, refusesItem } from "../actor-sheet/edits/drops.ts";
import { changeSpecies } from "../actor-sheet/edits/species.ts";

/** The selected tokens, or else the user's character. */
function takers(): RisingActor[] {
  const selected = selectedActors();
  const { character } = game.user;
  const actors = selected.length === 0 && character instanceof RisingActor ? [character] : selected;
  return actors.filter(({ isOwner }) => isOwner);
}

export async function giveCopy(actor: RisingActor, item: RisingItem): Promise<void> {
  if (refusesItem(actor, item)) return;
  if (item.is("species")) return changeSpecies(actor, item);
  const told = words(say("RL.Browser.taken", { item: item.name, actor: actor.name }));
  if (await addCopy(actor, item)) ui.notifications.info(foundry.utils.escapeHTML(told));
}

/** Gives a copy of an item to the actor that the browser was opened for, or else to those that `takers` finds. */
export async function takeItem(item: RisingItem, bound?: RisingActor): Promise<void> {
  if (bound && !(await loadDocument(bound.uuid))) return warn(words(say("RL.Browser.takerGone", { name: bound.name })));
  if (bound && !bound.isOwner) return warn(words(say("RL.Sheet.notYours", { name: bound.name })));
  const actors = bound ? [bound] : takers();
  if (actors.length === 0) warn(words(say("RL.Browser.nobody", { item: item.name })));
  for (const actor of actors) await giveCopy(actor, item);
}
