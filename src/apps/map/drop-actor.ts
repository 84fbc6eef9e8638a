import { documentAt } from "../../foundry/documents.ts";
import { worldActors } from "../../foundry/game.ts";
import { dropActor } from "../../foundry/scenes.ts";

/**
 * Core imports a compendium's actor anew each time that it is dropped on the map.
 * Using the first copy again gives numbered tokens of one actor, which can share a turn.
 */
export function reuseImportedActors(): void {
  Hooks.on("dropCanvasData", (view, data, event) => {
    if (!("uuid" in data) || typeof data.uuid !== "string" || !data.uuid.startsWith("Compendium.")) return true;
    const { uuid } = data;
    const imported = worldActors().find(
      ({ name, prototypeToken, _stats }) =>
        _stats.compendiumSource === uuid && !prototypeToken.actorLink && name === documentAt(uuid)?.name,
    );
    if (imported) void dropActor(view, event, { ...data, uuid: imported.uuid });
    return !imported;
  });
}
