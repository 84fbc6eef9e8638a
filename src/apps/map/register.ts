import { levelShownBy } from "../../foundry/scenes.ts";
import { reuseImportedActors } from "./drop-actor.ts";
import { dropOnMap } from "./drop-item.ts";
import { registerFan } from "./fan.ts";
import { registerZones } from "./zones.ts";

export function registerMap(): void {
  registerFan();
  registerZones();
  reuseImportedActors();
  Hooks.on("dropCanvasData", (view, data) => {
    const { type, uuid = "", x, y }: { type: string; uuid?: string; x: number; y: number } = data;
    if (view.scene && type === "Item") void dropOnMap(view.scene, uuid, { x, y }, levelShownBy(view));
  });
}
