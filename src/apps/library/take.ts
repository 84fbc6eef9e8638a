import type { RisingItem } from "../../documents/item.ts";
import { words } from "../../documents/words.ts";
import { torsoPart } from "../../rules/body/anatomy.ts";
import { say } from "../../rules/phrase.ts";
import { warn } from "../../table/notify.ts";
import { copyOf } from "./make-actor.ts";

/** Gives a copy of an item to the selected token, or else to the user's character. */
export async function takeItem(item: RisingItem): Promise<void> {
  const actor = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  if (!actor?.isOwner) return warn(words(say("RL.Browser.nobody", { item: item.name })));
  const copy = copyOf(item);
  if (item.is("part")) Object.assign(copy.system, { attachedTo: torsoPart(actor.creature)?.id ?? "" });
  const created = await actor.createEmbeddedDocuments("Item", [copy]);
  const told = words(say("RL.Browser.taken", { item: item.name, actor: actor.name }));
  if (created?.length) ui.notifications.info(foundry.utils.escapeHTML(told));
}
