import { RisingToken } from "../../documents/token.ts";
import { words } from "../../documents/words.ts";
import { isAltHeld } from "../../foundry/game.ts";
import { moverOf, ridersOf } from "../../rules/body/ties.ts";
import type { Creature, CreatureId, Place } from "../../rules/creature.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say } from "../../rules/phrase.ts";
import { line, minus, plus, type Space } from "../../rules/board.ts";
import { hasTurn, isInEncounter } from "../../rules/turns/order.ts";
import { partnersOf } from "../creatures.ts";
import { warn } from "../notify.ts";
import { sendIntents } from "../send.ts";
import { Snapshot } from "../snapshot.ts";
import { Viewpoint } from "../viewpoint.ts";
import { encounterWith, homeOf, whereOn } from "../where.ts";
import type { Geometry } from "./geometry.ts";

type Movement = TokenDocument.PreMovementOptions;

/** Dragged together, a rider and its mount ask for one move. */
const moving = new Set<CreatureId>();

/** The spaces through which a drag takes the mover, which for a rider is its mount. */
function pathOf(geometry: Geometry, token: TokenDocument, { passed, pending }: Movement, from: Place) {
  const { place: start } = geometry.placeOf(token);
  const stops = [...passed.waypoints, ...pending.waypoints].map(
    ({ x, y, elevation }) => geometry.placeOf(token, { x, y, elevation }).place,
  );
  const path: Space[] = [];
  for (const { at } of stops) path.push(...line(geometry, path.at(-1) ?? from.at, plus(from.at, minus(at, start.at))));
  return { path, elevation: from.elevation + (stops.at(-1) ?? start).elevation - start.elevation };
}

/** Null where the token may simply move. */
function actionFor(world: Snapshot, creature: Creature): "advance" | "place" | null {
  const ridden = creature.mount !== "" || ridersOf(world, creature).length > 0;
  const fighting = isInEncounter(world, creature);
  const freely = game.user.isGM && (isAltHeld() || !fighting || !hasTurn(world, creature));
  const tied = partnersOf(world, creature.id).length > 0;
  if (freely) return ridden ? "place" : !fighting && creature.grabs.length > 0 && !isAltHeld() ? "advance" : null;
  return fighting || tied ? "advance" : null;
}

/** Foundry lets a system refuse a drag but not change it, so the writer is asked to make the move instead. */
function interceptDrag(token: TokenDocument, movement: Movement ): boolean {
  const byHand = movement.method === "dragging" || movement.method === "keyboard";
  // The later legs of a drag that was let through come here too.
  if (!byHand || movement.chain.length > 0 || !game.users.activeGM || !token.actor) return true;
  const scene = token.parent ?? undefined;
  if (homeOf(token.actor, scene) !== scene) return true;
  // The GM moves a spare token of a character freely. For a player, it would be a way round paying Movement.
  const named = game.user.isGM && encounterWith(token.actor, scene) ? [] : [token];
  const world = Snapshot.at(whereOn(scene, token.actor, named));
  const creature = world.find(token.actor.uuid);
  if (creature?.kind !== "creature" || !world.geometry || world.tokenOf(creature.id) !== token) return true;
  const [action, mover] = [actionFor(world, creature), moverOf(world, creature)];
  if (!action || !mover.place) return true;
  const { path, elevation } = pathOf(world.geometry, token, movement, mover.place);
  if (path.length === 0 && elevation === mover.place.elevation) return true;
  if (moving.has(mover.id)) return false;

  const intent: Intent = {
    action,
    by: creature.id,
    elevation,
    ...(action === "place" ? { space: path.at(-1), path: path.slice(-LIMITS.path) } : { path }),
  };
  const viewpoint = new Viewpoint(world);
  const tooFar =
    action === "advance" && path.length > LIMITS.path && say("RL.Table.pathTooLong", { most: LIMITS.path });
  const reason = tooFar || viewpoint.preview(intent).plan.refusal?.reason;
  if (reason) warn(words(game.user.isGM ? say("RL.Table.orMoveFreely", { reason }) : reason, viewpoint.nameOf));
  else {
    moving.add(mover.id);
    void sendIntents([intent], { named: [token] }).finally(() => moving.delete(mover.id));
  }
  return false;
}

export class DraggedToken extends RisingToken {
  protected override async _preUpdateMovement(...given: Parameters<RisingToken["_preUpdateMovement"]>) {
    return (await super._preUpdateMovement(...given)) !== false && interceptDrag(this, given[0]);
  }
}
