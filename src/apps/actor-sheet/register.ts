import { registerSheet } from "../../foundry/applications.ts";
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
  for (const [type, sheet] of sheets) registerSheet(Actor, sheet, { types: [type], label: `TYPES.Actor.${type}` });
  Object.assign(CONFIG.Token, { hudClass: RisingTokenHud });
  followTheTable();
  watchTokens();
}
