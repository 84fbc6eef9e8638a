import { mountOf, moverOf, ridersOf } from "../body/ties.ts";
import { inflict } from "../conditions/inflict.ts";
import type { Creature, Place } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import type { World } from "../record/world.ts";
import { line, minus, neighbours, openPart, plus, sameSpace, type Space } from "../board.ts";
import { extentOf, groundUnder, nearest } from "./range.ts";
import { counted } from "../phrase.ts";

/** Puts a creature somewhere, and its riders with it. */
export function relocate(exchange: Exchange, creature: Creature, to: Partial<Place>): void {
  const { place } = exchange.now(creature);
  if (!place) return;
  for (const moved of [creature, ...ridersOf(exchange, creature).filter((rider) => rider.place)]) {
    exchange.change(moved, (editable) => (editable.place = { ...place, ...to }));
  }
}

/** The open spaces that border a creature's own. */
export function spacesBeside(world: World, creature: Creature): Space[] {
  const { board } = world;
  const own = extentOf(world, creature)?.spaces;
  if (!board || !own) return [];
  return own.flatMap((from) =>
    neighbours(board, from).filter(
      (space) => !own.some((filled) => sameSpace(board, filled, space)) && openPart(board, from, [space]).length > 0,
    ),
  );
}

/** Takes a rider off its mount, into a space beside it if one is open. */
export function unseat(exchange: Exchange, rider: Creature, at?: Space): void {
  const mount = mountOf(exchange, exchange.now(rider));
  if (!mount) return;
  const landing = at ?? spacesBeside(exchange, mount)[0];
  exchange.change(rider, (creature) => (creature.mount = ""));
  if (landing) relocate(exchange, rider, { at: landing, elevation: groundUnder(mount) });
}

export function throwRider(exchange: Exchange, rider: Creature, at?: Space): void {
  unseat(exchange, rider, at);
  exchange.note("unseated", rider);
  inflict(exchange, rider, "prone", 1);
}

/** The straight path of `moved` away from `from`; with a count below 0, toward it and no farther. */
export function straightPath(world: World, moved: Creature, from: Creature, count: number): Space[] {
  const { board } = world;
  const [here, there] = [extentOf(world, moved), extentOf(world, from)];
  if (!board || !here || !there || !moved.place || !from.place) return [];
  const { at } = moved.place;
  const gap = nearest(board, there, here);
  const away = gap.across > 0 ? minus(gap.to, gap.from) : minus(at, from.place.at);
  if (count < 0) return line(board, at, minus(at, away), Math.min(-count, gap.across));
  const ways = [plus(at, away), ...spacesBeside(world, { ...moved, mount: "", footprint: [[0, 0]] }), plus(at, [1, 0])];
  return line(board, at, ways.find((space) => !sameSpace(board, at, space)) ?? at, count);
}

/** Moves a creature along a path against its will. Returns true if a wall or the scene's edge stopped it. */
export function force(exchange: Exchange, creature: Creature, path: readonly Space[]): boolean {
  const moved = exchange.now(creature);
  if (!exchange.board || !moved.place) return false;
  const open = openPart(exchange.board, moved.place.at, path);
  const at = open.at(-1);
  if (at) {
    exchange.note("moved", moved, { spaces: counted("space", open.length) });
    if (moved.mount) throwRider(exchange, moved, at);
    else relocate(exchange, moved, { at });
  }
  return open.length < path.length;
}

/** The creature, or the mount under it, no longer counts as moving. */
export function halt(exchange: Exchange, creature: Creature): void {
  exchange.change(moverOf(exchange, creature), ({ turn }) => (turn.moving = false));
}

export const isAmong = ({ board }: World, space: Space, spaces: Space[]): boolean =>
  spaces.some((other) => board && sameSpace(board, space, other));
