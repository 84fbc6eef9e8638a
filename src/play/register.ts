import { useDocumentClass } from "../foundry/game.ts";
import { RisingCombat } from "./encounter/combat.ts";
import { SECONDS_PER_ROUND } from "./encounter/order.ts";
import { interceptDrag } from "./map/drags.ts";
import { watchWalls } from "./map/walls.ts";
import { guardPileActor } from "./write/piles.ts";

export function registerPlay(): void {
  useDocumentClass("Combat", RisingCombat);
  CONFIG.time.roundTime = SECONDS_PER_ROUND;
  Hooks.on("preMoveToken", interceptDrag);
  Hooks.on("preDeleteActor", guardPileActor);
  watchWalls();
}
