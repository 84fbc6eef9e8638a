import { schemaOf } from "../../documents/fields.ts";
import { SYSTEM_ID } from "../../documents/ids.ts";
import { setting } from "../../documents/settings.ts";
import { ITEM_TYPES } from "../../documents/stored/items.ts";
import { Model } from "../../foundry/data.ts";
import { RisingItemSheet } from "../items/sheet.ts";
import { PROPOSAL } from "./choices.ts";
import { HouseRulesForm } from "./house-rules.ts";
import { openBrowser, openBuilder, openQuickCreature, openWelcome } from "./open.ts";

class ProposalModel extends Model {
  static override defineSchema() {
    return schemaOf(PROPOSAL);
  }
}

function addButton(directory: HTMLElement, name: string, label: string, open: () => Promise<void>): void {
  // A partial render keeps the header, and the button in it.
  if (directory.querySelector(`[data-rl-open="${name}"]`)) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "rl-open",
    onclick: open,
  });
  button.textContent = game.i18n.localize(label);
  button.dataset.rlOpen = name;
  directory.querySelector(".header-actions")?.append(button);
}

export function registerLibrary(): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { proposal: ProposalModel });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, RisingItemSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "RL.Item.sheet",
  });
  game.settings.registerMenu(SYSTEM_ID, "houseRulesMenu", {
    name: "RL.House.title",
    label: "RL.House.title",
    hint: "RL.House.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesForm,
    restricted: true,
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButton(element, "builder", "RL.Builder.title", openBuilder);
    if (game.user.isGM) addButton(element, "quickCreature", "RL.Quick.title", openQuickCreature);
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    addButton(element, "browser", "RL.Browser.title", openBrowser);
  });
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const { type, uuid = "", x, y }: { type: string; uuid?: string; x: number; y: number } = data;
    if (scene && type === "Item")
      void import("./map-drop.ts").then(({ dropOnMap }) => dropOnMap(scene, uuid, { x, y }));
  });
  Hooks.once("ready", () => {
    if (game.user.isGM && !setting("welcomed")) void openWelcome();
  });
}
