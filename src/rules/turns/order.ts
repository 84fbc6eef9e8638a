import { ridersOf } from "../body/ties.ts";
import type { Creature, CreatureId } from "../creature.ts";
import type { Draft, World } from "../record/world.ts";

/** Whose turn a creature acts on: its own, or its first rider's if it is a mount outside the turn order. */
export function turnOwner(world: World, creature: Creature): CreatureId | undefined {
  const order = world.encounter?.order ?? [];
  if (order.includes(creature.id)) return creature.id;
  const riders = ridersOf(world, creature);
  return riders.length > 0 ? order.find((id) => riders.some((rider) => rider.id === id)) : undefined;
}

export const isInEncounter = (world: World, creature: Creature): boolean => turnOwner(world, creature) !== undefined;

export function hasTurn(world: World, creature: Creature): boolean {
  const owner = turnOwner(world, creature);
  return owner === undefined || (world.encounter?.acting.includes(owner) ?? true);
}

/** Sorts by Priority, with those outside the turn order last. */
export function byPriority(world: World): (a: { by: CreatureId }, b: { by: CreatureId }) => number {
  const order = world.encounter?.order ?? [];
  const rank = (id: CreatureId) => (order.includes(id) ? order.indexOf(id) : order.length);
  return (a, b) => rank(a.by) - rank(b.by);
}

export function enterConflict(draft: Draft, creature: Creature): void {
  if (creature.kind === "creature" && isInEncounter(draft, creature)) {
    draft.change(creature, ({ turn }) => (turn.inConflict = true));
  }
}
