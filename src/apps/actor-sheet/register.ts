import { SYSTEM_ID } from "../../system.ts";
import { RisingTokenHud } from "../token-hud/token-hud.ts";
import { watchTokens } from "../token-hud/tokens.ts";
import { followTheTable } from "../shared/redraw.ts";
import { CharacterSheet, CreatureSheet, ObjectSheet } from "./sheet.ts";

export function registerActorSheets(): void {
  const sheets = [
    ["character", CharacterSheet],
    ["creature", CreatureSheet],
    ["object", ObjectSheet],
  ] as const;
  for (const [type, sheet] of sheets) {
    const options = { types: [type], makeDefault: true, label: `TYPES.Actor.${type}` };
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, options);
  }
  Object.assign(CONFIG.Token, { hudClass: RisingTokenHud });
  followTheTable();
  watchTokens();
}
