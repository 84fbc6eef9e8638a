import { documentAt } from "../../foundry/documents.ts";
import { worldActors } from "../../foundry/game.ts";

/**
 * Core imports a compendium's actor anew each time that it is dropped on the map.
 * Using the first copy again gives numbered tokens of one actor, which can share a turn.
 */
export function reuseImportedActors(): void {
  Hooks.on("dropCanvasData", (_, data) => {
    if (!("uuid" in data) || typeof data.uuid !== "string" || !data.uuid.startsWith("Compendium.")) return;
    const { uuid } = data;
    const imported = worldActors().find(
      ({ name, prototypeToken, _stats }) =>
        _stats.compendiumSource === uuid && !prototypeToken.actorLink && name === documentAt(uuid)?.name,
    );
    if (imported) data.uuid = imported.uuid;
  });
}
