import { SYSTEM_ID } from "../../system.ts";
import { HouseRulesForm } from "./house-rules.ts";

export function registerHouseRulesMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "houseRulesMenu", {
    name: "RL.House.title",
    label: "RL.House.title",
    hint: "RL.House.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesForm,
    restricted: true,
  });
}
