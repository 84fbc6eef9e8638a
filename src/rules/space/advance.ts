import { reachOf } from "../body/limbs.ts";
import { grabsOn, heldBy, moverOf, ridersOf } from "../body/ties.ts";
import { effectOf, isFallen, tierOf } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import type { Use } from "../exchange/action.ts";
import type { Exchange } from "../exchange/exchange.ts";
import { LIMITS } from "../limits.ts";
import { say, who, type Reason } from "../phrase.ts";
import { left } from "../stats.ts";
import { isInEncounter } from "../turns/order.ts";
import type { World } from "../world.ts";
import { isUnbroken, minus, openPart, spacesBetween, spacesWithin, type Space } from "./board.ts";
import { relocate } from "./movement.ts";
import { distanceBetween, extentOf, rangeBetween } from "./range.ts";

/** A null step is one that the map does not show: there is no map, or it goes straight up or down. */
export type Steps = readonly (Space | null)[];

export const unseenSteps = (count: number): Steps => Array.from({ length: Math.min(count, LIMITS.path) }, () => null);

/** What some steps cost. After a Dash, each step that is paid for makes the next one free. */
export function fareOf(world: World, mover: Creature, steps: number) {
  const dashing = effectOf(mover, "dash") !== undefined;
  const credit = dashing && mover.turn.freeStep ? 1 : 0;
  const paid = dashing ? Math.ceil((steps - credit) / 2) : steps;
  return {
    movement: Math.max(0, paid) * (1 + tierOf(world, mover, "encumbered")),
    dashed: paid < steps,
    freeStep: dashing && (steps - credit) % 2 !== 0,
  };
}

export function spacesAffordable({ world, actor }: Use): Space[] {
  const mover = moverOf(world, actor);
  const most = left(mover, "movement");
  let steps = 0;
  while (steps < 30 && fareOf(world, mover, steps + 1).movement <= most) steps += 1;
  return world.board && mover.place ? spacesWithin(world.board, mover.place.at, steps) : [];
}

const lastSpace = (steps: Steps): Space | undefined => steps.findLast((step) => step !== null);

/** The Grabs by outsiders on a mover or its riders that would be out of Reach at the end of the steps. */
function strainedGrabs(world: World, mover: Creature, steps: Steps, elevation?: number) {
  const party = [mover, ...ridersOf(world, mover)];
  const end = mover.place && { at: lastSpace(steps) ?? mover.place.at, elevation: elevation ?? mover.place.elevation };
  return party
    .flatMap((held) => grabsOn(world, held).map((hold) => ({ ...hold, held })))
    .filter(({ holder, grab, held }) => {
      const limb = holder.parts[grab.limb];
      if (!limb || grab.willing || party.some(({ id }) => id === holder.id)) return false;
      const [from, to] = [extentOf(world, holder), extentOf(world, held, end)];
      return (world.board && from && to ? rangeBetween(world.board, from, to) : steps.length) > reachOf(holder, limb);
    });
}

export function whyPathIsBroken({ world, actor }: Use, steps: Steps): Reason {
  const { place } = moverOf(world, actor);
  const path = steps.filter((step) => step !== null);
  return !!world.board && !!place && !isUnbroken(world.board, place.at, path) && say("RL.Refusal.brokenPath");
}

export function whyNoAdvance({ world, actor, intent }: Use, steps: Steps): Reason {
  const mover = moverOf(world, actor);
  const path = steps.filter((step) => step !== null);
  if (steps.length === 0) return undefined;
  if (isFallen(world, mover)) return say("RL.Refusal.fallen", { who: who(mover) });
  if (world.board && mover.place && openPart(world.board, mover.place.at, path).length < path.length) {
    return say("RL.Refusal.blockedPath");
  }
  const stuck = strainedGrabs(world, mover, steps, intent.elevation).find(
    ({ holder, held }) => held.size < holder.size + 2,
  );
  if (stuck) return say("RL.Refusal.heldBack", { who: who(stuck.held), holder: who(stuck.holder) });
  const [needed, have] = [fareOf(world, mover, steps.length).movement, left(mover, "movement")];
  return isInEncounter(world, mover) && needed > have && say("RL.Refusal.noMovement", { needed, have });
}

/** Those whom the mover takes along: Holders too small to stop it, and those it holds and is large enough to drag. */
function draggedBy({ world, intent }: Use, mover: Creature, steps: Steps): Creature[] {
  const party = [mover, ...ridersOf(world, mover)];
  const holders = strainedGrabs(world, mover, steps, intent.elevation).filter(
    ({ holder, held }) => held.size >= holder.size + 2,
  );
  const held = party.flatMap((holder) => heldBy(world, holder).filter(({ size }) => size <= holder.size));
  const helpers = world
    .tiedTo(mover.id)
    .filter(({ sharedGrips }) => sharedGrips.some(({ owner }) => owner === mover.id));
  const all = [...holders.map(({ holder }) => holder), ...(intent.drag === false ? [] : [...held, ...helpers])];
  return [...new Map(all.map((one) => [one.id, one])).values()].filter((one) => !party.some(({ id }) => id === one.id));
}

/** Walks the first `taken` of the steps. A step lost to a Hinder is paid for too. */
export function walk(use: Use, exchange: Exchange, steps: Steps, taken: number): void {
  const mover = moverOf(exchange, exchange.now(use.actor));
  const walked = steps.slice(0, taken);
  const fare = fareOf(exchange, mover, Math.min(steps.length, taken + 1));
  const trail = [...(mover.place ? [mover.place.at] : []), ...walked.filter((step) => step !== null)];
  const [before, at] = [trail.at(-2), trail.at(-1)];
  const elevation = (taken === steps.length ? use.intent.elevation : undefined) ?? mover.place?.elevation ?? 0;
  exchange.change(mover, ({ spent, turn }) => {
    if (isInEncounter(exchange, mover)) spent.movement += Math.min(fare.movement, left(mover, "movement"));
    turn.freeStep = fare.freeStep;
    turn.dashed ||= fareOf(exchange, mover, taken).dashed;
    if (taken === 0) return;
    turn.moving = isInEncounter(exchange, mover) || turn.dashed;
    turn.moved = taken + (isInEncounter(exchange, mover) ? turn.moved : 0);
    if (at && before) turn.heading = [...minus(at, before)];
  });
  if (taken === 0) return;
  for (const dragged of draggedBy(use, mover, walked)) drag(exchange, dragged, mover, trail, elevation);
  if (at) relocate(exchange, mover, { at, elevation });
}

/** Follows the mover's own trail, which no wall crosses, as far behind as it was. */
function drag(exchange: Exchange, dragged: Creature, mover: Creature, trail: Space[], elevation: number): void {
  const { board } = exchange;
  const behind = distanceBetween(exchange, dragged, mover) ?? 0;
  const end = trail.at(-1);
  exchange.note("dragged", dragged, { by: who(mover) });
  if (!board || !end || !dragged.place || (behind > 0 && spacesBetween(board, dragged.place.at, end) <= behind)) return;
  relocate(exchange, moverOf(exchange, dragged), { at: trail.at(-1 - behind) ?? trail[0] ?? end, elevation });
}
