import { RisingActor } from "../../documents/actor.ts";
import type { RisingItem } from "../../documents/item.ts";
import { words } from "../../documents/words.ts";
import { torsoPart } from "../../rules/body/anatomy.ts";
import { say } from "../../rules/phrase.ts";
import { warn } from "../../table/notify.ts";
import { selectedActors } from "../map/canvas.ts";
import { copyOf } from "./make-actor.ts";

function takers(): RisingActor[] {
  const selected = selectedActors();
  const { character } = game.user;
  const actors = selected.length === 0 && character instanceof RisingActor ? [character] : selected;
  return actors.filter(({ isOwner }) => isOwner);
}

async function give(actor: RisingActor, item: RisingItem): Promise<void> {
  const copy = copyOf(item);
  if (item.is("part")) Object.assign(copy.system, { attachedTo: torsoPart(actor.creature)?.id ?? "" });
  const created = await actor.createEmbeddedDocuments("Item", [copy]);
  const told = words(say("RL.Browser.taken", { item: item.name, actor: actor.name }));
  if (created?.length) ui.notifications.info(foundry.utils.escapeHTML(told));
}

/** Gives a copy of an item to each selected token, or else to the user's character. */
export async function takeItem(item: RisingItem): Promise<void> {
  const actors = takers();
  if (actors.length === 0) warn(words(say("RL.Browser.nobody", { item: item.name })));
  for (const actor of actors) await give(actor, item);
}
