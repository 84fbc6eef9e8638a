/** What each user may know. Foundry gives every client all the data, so this is all that keeps a secret. */
import type { RisingActor } from "../documents/actor.ts";
import { setting } from "../documents/settings.ts";
import type { CreatureId } from "../rules/creature.ts";
import type { Purpose } from "../rules/record/events.ts";
import type { Intent } from "../rules/record/intent.ts";
import { actorOf, partnersOf } from "./creatures.ts";
import type { Snapshot } from "./snapshot.ts";

export const owns = (user: User, id: CreatureId): boolean =>
  user.isGM || (actorOf(id)?.testUserPermission(user, "OWNER") ?? false);

/** May see its numbers: its defense, and the odds against it. */
export function mayInspect(user: User, actor: RisingActor | undefined): boolean {
  return user.isGM || setting("openDetails") || (actor?.testUserPermission(user, "OBSERVER") ?? false);
}

/** The players roll in the open, except to defend. */
export function maySeeDice(user: User, by: CreatureId, purpose: Purpose): boolean {
  if (!by) return user.isGM || purpose === "sever" || purpose === "defense";
  const actor = actorOf(by);
  return mayInspect(user, actor) || (purpose !== "defense" && (actor?.hasPlayerOwner ?? false));
}

/** May know that it is there at all. */
export function mayKnowOf(user: User, world: Snapshot, id: CreatureId): boolean {
  if (owns(user, id)) return true;
  if (world.isHidden(id)) return false;
  return !!(world.tokenOf(id) ?? world.combatantOf(id)) || (actorOf(id)?.testUserPermission(user, "LIMITED") ?? false);
}

/** A creature feels whoever holds it, rides it or is in its grasp, hidden or not. */
export function mayAimAt(user: User, world: Snapshot, id: CreatureId): boolean {
  return mayKnowOf(user, world, id) || partnersOf(world, id).some((partner) => owns(user, partner));
}

/** Unless the GM says otherwise, nobody is Aware of a hidden token. */
export const withStealth = (world: Snapshot, intent: Intent): Intent =>
  world.isHidden(intent.by) && intent.aware === undefined ? { ...intent, aware: false } : intent;
