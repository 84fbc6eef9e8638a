import { ITEM_TYPES } from "../../data/items.ts";
import { SYSTEM_ID } from "../../system.ts";
import { RisingItemSheet } from "./sheet.ts";

export function registerItemSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, RisingItemSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "RL.Item.sheet",
  });
}
