import { RisingActor } from "./actor.ts";
import { MESSAGE_MODELS } from "../data/card.ts";
import { RisingItem } from "./item.ts";
import { ACTOR_MODELS } from "../data/models/actors.ts";
import { ITEM_MODELS } from "../data/models/items.ts";
import { registerSettings } from "./settings.ts";
import { registerStatuses } from "./statuses.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = RisingActor;
  CONFIG.Item.documentClass = RisingItem;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  registerStatuses();
  registerSettings();
}
