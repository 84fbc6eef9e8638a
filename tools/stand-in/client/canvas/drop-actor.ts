import type { Actor } from "../documents/actor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { canvas, game, ui } from "../globals.ts";
import type { Point } from "./grid.ts";

/** Places a token where its actor was dropped. An actor from a compendium is imported first. */
export async function dropActorData(event: DragEvent, data: Point & { uuid?: unknown }): Promise<void> {
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("You may not create tokens.");
  const dropped = await fromUuid(String(data.uuid));
  const actor = dropped?.pack
    ? await dropped.$class.create(game.actors.fromCompendium(dropped), { fromCompendium: true })
    : dropped;
  if (!actor) return;
  const place = { level: canvas.level?.id, elevation: canvas.level?.elevation.base };
  const token = await (actor as Actor).getTokenDocument({ ...place, hidden: event.altKey }, { parent: canvas.scene });
  const { width, height } = token.getSize();
  token.updateSource({ ...token.getSnappedPosition({ x: data.x - width / 2, y: data.y - height / 2 }) });
  await token.$class.create(token, { parent: canvas.scene });
}
