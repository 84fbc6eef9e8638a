/** Once damage is undone, a later healing had nothing to heal, and undoing that must not bring the damage back. */
import { isSame, type Change } from "../record/changes.ts";
import { isOfOneTurn, type Deed } from "./deed.ts";

const amountOf = ({ before, after }: Change): number =>
  typeof before === "number" && typeof after === "number" ? after - before : 0;

const isSameField = (a: Change, b: Change): boolean => a.creature === b.creature && isSame(a.path, b.path);

/**
 * Shares out what an undo's `knockOn` put back in bounds among the later actions that had moved the same amounts the
 * other way, the latest first. Each action is given as its deeds, and gets the changes that now count as its own.
 */
export function shareSurplus(knockOn: Deed, later: Deed[][]): Change[][] {
  const shares = later.map((deeds) => ({ done: deeds.flatMap(({ changes }) => changes), changes: [] as Change[] }));
  for (const surplus of knockOn.changes.filter((change) => !isOfOneTurn(change))) {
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
