import { useDocumentClass } from "../foundry/table.ts";
import { API } from "./api.ts";
import { RisingMessage } from "./card/message.ts";
import { registerTracker } from "./encounter/tracker.ts";
import { registerLibrary } from "./library/register.ts";
import { registerDrops } from "./map/drops.ts";
import { registerFan } from "./map/fan.ts";
import { registerSelfCheck } from "./self-check/menu.ts";
import { registerActorSheets } from "./sheets/register.ts";
import { registerShortcuts } from "./shortcuts.ts";

export function registerApps(): void {
  useDocumentClass("ChatMessage", RisingMessage);
  Object.assign(game, { risingLegends: API });
  registerActorSheets();
  registerLibrary();
  registerSelfCheck();
  registerTracker();
  registerShortcuts();
  registerFan();
  registerDrops();
}
