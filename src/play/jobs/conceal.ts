/** Keeps out of the players' turn order whoever they do not know of, and brings in whoever they meet. */
import { concealment, isInView, isUnmet } from "../encounter/combatant.ts";
import { write } from "../write/batches.ts";
import { duty } from "../write/seat.ts";

function updatesFor({ turns }: Combat): object[] {
  return turns.flatMap((combatant) => {
    const { id, token } = combatant;
    const isStale = isUnmet(combatant) ? token && isInView(token) : token?.hidden;
    return isStale ? { _id: id, ...concealment(!isUnmet(combatant)) } : [];
  });
}

export function concealUnmet(): void {
  for (const parent of game.combats) {
    duty(
      () => game.combats.some((combat) => combat === parent) && updatesFor(parent).length > 0,
      () => write([{ action: "update", documentName: "Combatant", parent, updates: updatesFor(parent) }]),
    );
  }
}

/** All that can hide a creature or bring it into view. */
export function watchSight(): void {
  const hooks = ["createToken", "updateToken", "updateWall", "deleteWall", "updateScene", "createCombat"] as const;
  for (const hook of [...hooks, "updateCombat", "userConnected"] as const) Hooks.on(hook, concealUnmet);
}
