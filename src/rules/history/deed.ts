import type { Creature, CreatureId, Effect } from "../creature.ts";
import { changesOf, findOrPile, isSame, setValue, type Change } from "../record/changes.ts";
import { Draft, type World } from "../record/world.ts";
import { isOneOf, TURN_POOLS } from "../terms.ts";
import { pack, type Packed } from "./pack.ts";

/** The last turn that a creature had begun. */
export interface TurnMark {
  creature: CreatureId;
  encounter: string;
  round: number;
}

/** What an action did to the world, with all that it takes to do or undo that at a later time. */
export interface Deed {
  /** Gear whose quantity changes is given whole, since its stack may be gone by then. */
  changes: Change[];
  turns: TurnMark[];
  /** The piles that it touched, emptied, in case one has to be made again. */
  piles: Packed[];
}

export const isWholeGear = ({ path }: Change): boolean => path[0] === "gear" && path.length === 2;

/** Gear and money, which must never be doubled or lost. */
export const isGoods = (change: Change): boolean =>
  isWholeGear(change) || change.path[0] === "shards" || change.path[2] === "quantity";

/** What a creature's next turn refills or clears. */
export const isOfOneTurn = ({ path: [field, key = ""] }: Change): boolean =>
  field === "turn" || (field === "spent" && isOneOf(TURN_POOLS, key));

/** Time does not run backward: a turn's start or end, and the refill that comes with it, are no part of a deed. */
function withTurnKept(before: Creature, { turn }: Creature): Creature {
  const begun = turn.encounter !== before.turn.encounter || turn.round !== before.turn.round;
  if (!begun) return turn.open === before.turn.open ? before : { ...before, turn };
  return { ...before, turn, spent: { ...before.spent, ...Object.fromEntries(TURN_POOLS.map((pool) => [pool, 0])) } };
}

function withWholeStacks(draft: Draft, changes: Change[]): Change[] {
  const stackOf = ({ creature, path: [field, id] }: Change) => `${creature} ${field} ${id}`;
  const counted = new Set(changes.filter(({ path }) => path[0] === "gear" && path[2] === "quantity").map(stackOf));
  return changes.flatMap((change) => {
    if (!counted.has(stackOf(change))) return change;
    const { creature, path } = change;
    const gearIn = (world: World) => findOrPile(world, creature).gear[path[1] ?? ""];
    return path[2] === "quantity"
      ? { creature, path: path.slice(0, 2), before: gearIn(draft.base), after: gearIn(draft) }
      : [];
  });
}

/** The creatures by whose turns a change ages. */
function timekeepersOf({ creature, path, before, after }: Change): CreatureId[] {
  const effects = path[0] === "effects" ? ([before, after].flat() as Effect[]) : [];
  return [creature, ...effects.map(({ source }) => source)];
}

export function deedOf(outcome: Draft): Deed {
  const start = new Draft(outcome.base);
  for (const [id, after] of outcome.changed) start.put(withTurnKept(findOrPile(outcome.base, id), after));
  const draft = new Draft(start);
  draft.adopt(outcome);
  const changes = withWholeStacks(draft, changesOf(draft));
  const involved = [...new Set(changes.flatMap(timekeepersOf))].flatMap((id) => outcome.find(id) ?? []);
  return {
    changes,
    turns: involved.flatMap(({ id, kind, turn: { encounter, round } }) =>
      kind === "creature" ? { creature: id, encounter, round } : [],
    ),
    piles: involved
      .filter(({ kind }) => kind === "pile")
      // A pile that only other dice make has no place before the correction.
      .map((pile) => [outcome.base.find(pile.id), pile].find((one) => one?.place) ?? pile)
      .map((pile) => pack({ ...pile, gear: {}, shards: 0 })),
  };
}

export const inverse = (deed: Deed): Deed => ({
  ...deed,
  changes: deed.changes.map((change) => ({ ...change, before: change.after, after: change.before })),
});

/** A deed of format 1 has no turn marks. A refill since then shows in a `later` deed that found less spent than it left. */
export function withoutRefilled(deed: Deed, later: Deed[]): Deed {
  if (deed.turns.length > 0) return deed;
  const since = later.flatMap(({ changes }) => changes).filter(isOfOneTurn);
  const isRefilled = ({ creature, path, after }: Change) =>
    since.some((one) => one.creature === creature && isSame(one.path, path) && Number(one.before) < Number(after));
  return { ...deed, changes: deed.changes.filter((change) => !isRefilled(change)) };
}

/** A world in which deeds have set their fields, whatever those were. */
function overwritten(world: World, deeds: Deed[]): Draft {
  const draft = new Draft(world);
  for (const { creature, path, after } of deeds.flatMap(({ changes }) => changes)) {
    draft.put(findOrPile(draft, creature));
    draft.change({ id: creature }, (editable) => setValue(editable, path, after));
  }
  return draft;
}

/** What turns one outcome of an action into another. Both were resolved in `world`. */
export function difference(world: World, was: Deed, is: Deed): Deed {
  const draft = new Draft(overwritten(world, [inverse(is), was]));
  draft.adopt(overwritten(world, [inverse(was), is]));
  return { ...deedOf(draft), turns: [...is.turns, ...was.turns] };
}
