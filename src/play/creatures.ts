import { RisingActor } from "../documents/actor.ts";
import { documentAt } from "../foundry/documents.ts";
import type { CreatureId } from "../rules/creature.ts";
import { tiesOf, type World } from "../rules/record/world.ts";

/** A creature's id is its actor's UUID, which tells the copies of one actor apart. */
export function actorOf(id: CreatureId): RisingActor | undefined {
  const document = /^(Actor|Scene)\./.test(id) ? documentAt(id) : null;
  return document instanceof RisingActor ? document : undefined;
}

export function tokenOn(scene: Scene | null | undefined, actor: RisingActor): TokenDocument | undefined {
  if (!scene) return undefined;
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  return scene.tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

export const combatantIn = (combat: Combat | null | undefined, actor: RisingActor): Combatant | undefined =>
  combat?.combatants.find((combatant) => combatant.actor === actor);

/** The running encounter that a creature is in. */
export const combatOf = (actor: RisingActor): Combat | undefined =>
  game.combats.find((combat) => combat.started && combatantIn(combat, actor) !== undefined);

/** The map that a creature acts on: that of its encounter, or else the one preferred or the active one, if it is there. */
export function sceneOf(actor: RisingActor, preferred?: Scene | null): Scene | undefined {
  if (actor.token) return actor.token.parent ?? undefined;
  const fighting = combatantIn(combatOf(actor), actor)?.token?.parent;
  return [fighting, preferred, game.scenes.active].find((scene) => tokenOn(scene, actor)) ?? undefined;
}

export const actorsOn = (scene: Scene): RisingActor[] => [
  ...new Set(scene.tokens.contents.flatMap((token) => token.actor ?? [])),
];

/** Those on the other end of a creature's Grabs, rides and shared Grips, whichever of the two stores it. */
export function partnersOf(world: World, id: CreatureId): CreatureId[] {
  const creature = world.find(id);
  return [...(creature ? tiesOf(creature) : []), ...world.tiedTo(id).map((other) => other.id)];
}

/** Like creatures with one Priority share a turn. */
export function shareTurn(a: Combatant, b: Combatant | undefined): boolean {
  return a === b || (!!b && a.actorId === b.actorId && a.initiative !== null && a.initiative === b.initiative);
}
