import { registerSheet } from "../../foundry/applications.ts";
import { followTheTable } from "../shared/redraw.ts";
import { watchBarEdits } from "../token-hud/bars.ts";
import { RisingTokenHud } from "../token-hud/token-hud.ts";
import { CharacterSheet, CreatureSheet, ObjectSheet } from "./sheet.ts";
import { registerPartials } from "./templates.ts";

const SHEETS = { character: CharacterSheet, creature: CreatureSheet, object: ObjectSheet };

export function registerActorSheets(): void {
  for (const [type, sheet] of Object.entries(SHEETS))
    registerSheet(Actor, sheet, { types: [type], label: `TYPES.Actor.${type}` });
  Object.assign(CONFIG.Token, { hudClass: RisingTokenHud });
  void registerPartials();
  followTheTable();
  watchBarEdits();
}
