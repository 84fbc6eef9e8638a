/**
 * A later action can have taken away what an earlier one did, as Rise does a Trip's Prone. Once the earlier one is
 * undone or changed, undoing the later one must not bring that back.
 */
import { isSame, type Change } from "../record/changes.ts";
import { undoing } from "./carry-out.ts";
import { isGoods, isOfOneTurn, type Deed } from "./deed.ts";

const amountOf = ({ before, after }: Change): number =>
  typeof before === "number" && typeof after === "number" ? after - before : 0;

const isSameField = (a: Change, b: Change): boolean => a.creature === b.creature && isSame(a.path, b.path);

/**
 * Shares out what an undo's `knockOn` put back in bounds among the later actions that had moved the same amounts the
 * other way, the latest first. Each action is given as its deeds, and gets the changes that now count as its own.
 */
export function shareSurplus(knockOn: Change[], later: Deed[][]): Change[][] {
  const shares = later.map((deeds) => ({ done: deeds.flatMap(({ changes }) => changes), changes: [] as Change[] }));
  for (const surplus of knockOn.filter((change) => !isOfOneTurn(change))) {
    const sign = Math.sign(amountOf(surplus));
    let left = Math.abs(amountOf(surplus));
    for (const { done, changes } of shares.toReversed()) {
      const moved = done.reduce((sum, one) => sum + (isSameField(one, surplus) ? amountOf(one) : 0), 0);
      const share = Math.min(left, -sign * moved);
      if (share <= 0) continue;
      changes.push({ ...surplus, before: Number(surplus.after) - sign * share });
      left -= share;
    }
  }
  return shares.map(({ changes }) => changes);
}

const only = (deeds: Deed[], counts: (change: Change) => boolean): Deed[] =>
  deeds.map((deed) => ({ ...deed, piles: [], changes: deed.changes.filter(counts) }));

const changesToFieldOf = (deeds: Deed[], change: Change): Change[] =>
  isOfOneTurn(change) || isGoods(change)
    ? []
    : deeds.flatMap(({ changes }) => changes.filter((own) => isSameField(own, change)));

/** Whether a change is to an amount that these deeds moved too. */
export const isAmountOf = (deeds: Deed[], change: Change): boolean =>
  amountOf(change) !== 0 && changesToFieldOf(deeds, change).length > 0;

/** What takes `deeds` back and leaves in force the later `corrections` of earlier actions, which had these `knockOns`. */
export function undoingUnder(deeds: Deed[], corrections: Deed[], knockOns: Deed[]): Deed[] {
  const isList = (change: Change) => Array.isArray(change.before) && changesToFieldOf(deeds, change).length > 0;
  const wouldReturn = (change: Change) =>
    amountOf(change) === 0 && changesToFieldOf(deeds, change).some(({ before }) => isSame(before, change.before));
  return [
    ...undoing(only(knockOns, (change) => isAmountOf(deeds, change))),
    ...undoing(only(corrections, isList)),
    ...undoing(deeds),
    ...only(corrections, (change) => isList(change) || wouldReturn(change)),
  ];
}
