import { ITEM_TYPES } from "../../data/items.ts";
import { registerSheet } from "../../foundry/applications.ts";
import { RisingItemSheet } from "./sheet.ts";

export function registerItemSheet(): void {
  registerSheet(Item, RisingItemSheet, { types: [...ITEM_TYPES], label: "RL.Item.sheet" });
}
