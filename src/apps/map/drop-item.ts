import { RisingActor } from "../../documents/actor.ts";
import { gearOf } from "../../documents/creature.ts";
import { GEAR_TYPES } from "../../data/items.ts";
import { words } from "../../documents/words.ts";
import { modifyBatch } from "../../foundry/documents.ts";
import { blankPile } from "../../rules/defaults.ts";
import { say } from "../../rules/phrase.ts";
import { occupantsOf, spaceExtent } from "../../rules/space/range.ts";
import type { Point } from "../../play/map/geometry.ts";
import { warn } from "../../play/notify.ts";
import { Snapshot } from "../../play/snapshot.ts";
import { ensurePileActor, newPileId, pileToken } from "../../play/write/piles.ts";
import { loadItem } from "../builder/make-actor.ts";
import { giveCopy } from "../browser/take.ts";

/** A copy of an item that nobody has goes to the user's token in that space. A GM can also lay gear on the ground. */
export async function dropOnMap(scene: Scene, uuid: string, point: Point): Promise<void> {
  const item = await loadItem(uuid);
  const snapshot = new Snapshot(scene, undefined);
  const at = snapshot.geometry?.spaceAt(point);
  if (!item || item.isEmbedded || !at) return;
  const occupants = occupantsOf(snapshot, spaceExtent(at, 0)).map(({ id }) => snapshot.tokenOf(id)?.actor);
  const taker = occupants.find((actor) => actor?.isOwner);
  if (taker instanceof RisingActor) return giveCopy(taker, item);
  if (!game.user.isGM || !item.is(...GEAR_TYPES)) return warn(words(say("RL.Browser.needsToken", { item: item.name })));
  const gear = gearOf(item);
  const pile = { ...blankPile(newPileId(snapshot)), gear: { [gear.id]: gear } };
  const data = pileToken(snapshot, pile, { at, elevation: 0 });
  await ensurePileActor();
  await modifyBatch([{ action: "create", documentName: "Token", parent: scene, data, keepId: true }]);
}
