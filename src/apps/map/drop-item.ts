/** An item that is dropped on the map. Gear that someone has changes hands; anything else is copied. */
import { GEAR_TYPES } from "../../data/items.ts";
import { RisingActor } from "../../documents/actor.ts";
import { gearOf } from "../../documents/creature.ts";
import type { RisingItem } from "../../documents/item.ts";
import { floorOf, type Level, type Point } from "../../foundry/scenes.ts";
import { actorOf } from "../../play/creatures.ts";
import { warn } from "../../play/notify.ts";
import { Snapshot } from "../../play/snapshot.ts";
import { Viewpoint } from "../../play/viewpoint.ts";
import { layPile } from "../../play/write/piles.ts";
import type { Position } from "../../rules/board.ts";
import { isAmong } from "../../rules/space/movement.ts";
import { extentOf } from "../../rules/space/range.ts";
import { useAction } from "../action-dialog/use.ts";
import { handOver } from "../actor-sheet/edits/drops.ts";
import { giveCopy } from "../browser/take.ts";
import { loadItem } from "../builder/make-actor.ts";
import { text } from "../shared/text.ts";

/** Whom this user sees in a space, at any height of one level. Creatures come before the piles at their feet. */
function actorsAt(snapshot: Snapshot, { at, level }: Position): RisingActor[] {
  const seen = new Viewpoint(snapshot);
  return seen
    .all()
    .filter((creature) => creature.place?.level === level && isAmong(seen, at, extentOf(seen, creature)?.spaces ?? []))
    .sort((a, b) => Number(a.kind === "pile") - Number(b.kind === "pile"))
    .flatMap(({ id }) => actorOf(id) ?? []);
}

async function moveGear(snapshot: Snapshot, position: Position, owner: RisingActor, item: RisingItem): Promise<void> {
  const { id: object, name } = item;
  if (!object) return;
  const there = actorsAt(snapshot, position);
  const taker = there.find((actor) => actor !== owner && actor.creature.kind !== "pile");
  if (taker) return handOver(owner, taker, object);
  const names = { actor: owner.name, item: name };
  if (there.includes(owner)) return warn(text("RL.Table.hasItAlready", names));
  if (Viewpoint.around(owner).snapshot.scene !== snapshot.scene) return warn(text("RL.Table.notOnThisMap", names));
  return useAction(owner, "drop", { object, space: position.at });
}

/** The copy goes to the user's token in that space. A GM can also lay gear on the ground. */
async function copyItem(snapshot: Snapshot, position: Position, item: RisingItem): Promise<void> {
  const taker = actorsAt(snapshot, position).find(({ isOwner }) => isOwner);
  if (taker) return giveCopy(taker, item);
  if (!game.user.isGM || !item.is(...GEAR_TYPES)) return warn(text("RL.Browser.needsToken", { item: item.name }));
  return layPile(snapshot, position, gearOf(item));
}

export async function dropOnMap(scene: Scene, uuid: string, point: Point, level: Level | undefined): Promise<void> {
  const item = await loadItem(uuid);
  const snapshot = new Snapshot(scene, undefined);
  const { geometry } = snapshot;
  if (!item || !geometry) return;
  const floor = {
    at: geometry.spaceAt(point),
    elevation: geometry.toFeet(floorOf(level)),
    ...geometry.named(level?.id),
  };
  const owner = item.is(...GEAR_TYPES) && !item.pack ? item.parent : null;
  await (owner instanceof RisingActor ? moveGear(snapshot, floor, owner, item) : copyItem(snapshot, floor, item));
}
