import { reuseImportedActors } from "./drop-actor.ts";
import { dropOnMap } from "./drop-item.ts";
import { registerFan } from "./fan.ts";

export function registerMap(): void {
  registerFan();
  reuseImportedActors();
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const { type, uuid = "", x, y }: { type: string; uuid?: string; x: number; y: number } = data;
    if (scene && type === "Item") void dropOnMap(scene, uuid, { x, y });
  });
}
