/** Gear that cannot have its own id on a creature goes under that id reversed, where history finds it again. */
import type { Creature, Gear } from "../creature.ts";
import type { Change } from "../record/changes.ts";
import { isSameThing } from "./stacks.ts";

export const spareId = (id: string): string => [...id].reverse().join("");

function isDisplaced({ gear: carried }: Creature, id: string, { path, before, after }: Change): boolean {
  const occupant = carried[id];
  if (path.length > 2) return !occupant && spareId(id) in carried;
  if (occupant && isSameThing(occupant, (before ?? after) as Gear)) return false;
  return spareId(id) in carried || (!!occupant && !before);
}

/** A change as it applies to its creature now: to the spare id, if its gear is there or has to go there. */
export function underPresentId(owner: Creature, change: Change): Change {
  const [field, ownId, ...within] = change.path;
  if (field !== "gear" || !ownId || !isDisplaced(owner, ownId, change)) return change;
  const id = spareId(ownId);
  const moved = (value: unknown) => (within.length === 0 && value ? { ...value, id } : value);
  return { ...change, path: ["gear", id, ...within], before: moved(change.before), after: moved(change.after) };
}
