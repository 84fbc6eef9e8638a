import { freeLimbs, reachOf } from "../../src/rules/body/limbs.ts";
import { conditionsOf } from "../../src/rules/conditions/tiers.ts";
import type { Creature, Part } from "../../src/rules/creature.ts";
import { modifierOf } from "../../src/rules/dice/roll.ts";
import type { Event, Rolled } from "../../src/rules/record/events.ts";
import { left, stat } from "../../src/rules/body/stats.ts";
import { recordOf, TURN_POOLS } from "../../src/rules/terms.ts";
import type { World } from "../../src/rules/record/world.ts";

function reportCreature(world: World, creature: Creature) {
  const eachPart = <Value>(valueOf: (part: Part) => Value) =>
    Object.fromEntries(Object.values(creature.parts).map((part) => [part.id, valueOf(part)]));
  return {
    at: creature.place?.at,
    ...recordOf(["grit", "energy", ...TURN_POOLS], (pool) => left(creature, pool)),
    ...recordOf(["threshold", "bulkLimit"], (id) => stat(creature, id)),
    freeLimbs: freeLimbs(world, creature).length,
    reach: eachPart((part) => reachOf(creature, part)),
    wounded: eachPart((part) => part.wounded),
    severed: eachPart((part) => part.severed),
    conditions: Object.fromEntries(conditionsOf(world, creature).map(({ condition, tier }) => [condition, tier])),
    has: Object.fromEntries(Object.values(creature.gear).map(({ name }) => [name, true])),
  };
}

export function reportWorld(world: World) {
  const creatures = world.all().filter(({ kind }) => kind === "creature");
  const piles = world.all().filter(({ kind }) => kind === "pile");
  return {
    creatures: Object.fromEntries(creatures.map((creature) => [creature.id, reportCreature(world, creature)])),
    ground: Object.fromEntries(
      piles.flatMap(({ gear, place }) => Object.values(gear).map(({ name }) => [name, place?.at])),
    ),
  };
}

const reportRoll = (roll: Rolled | null | undefined) =>
  roll ? { dice: roll.pool, modifier: modifierOf(roll), total: roll.total, fumble: roll.fumble } : undefined;

export function reportEvents(events: Event[]) {
  const attack = events
    .filter((event) => event.type === "roll")
    .find(({ purpose, reactor }) => purpose === "attack" && !reactor);
  const damage = events.find((event) => event.type === "damage");
  return {
    attack: reportRoll(attack?.roll),
    defense: reportRoll(attack?.defense),
    success: attack?.success,
    damage: damage && { dice: damage.dice, needs: damage.needs, injury: damage.injury },
  };
}
