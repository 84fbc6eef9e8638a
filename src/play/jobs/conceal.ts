/** Keeps out of the players' turn order whoever they do not know of, and brings in whoever they meet. */
import { concealmentsDue } from "../encounter/concealment.ts";
import { write } from "../write/batches.ts";
import { duty } from "../write/seat.ts";

export function concealUnmet(): void {
  for (const parent of game.combats) {
    duty(
      () => game.combats.some((combat) => combat === parent) && concealmentsDue(parent).length > 0,
      () => write([{ action: "update", documentName: "Combatant", parent, updates: concealmentsDue(parent) }]),
    );
  }
}

/** All that can hide a creature or bring it into view. */
export function watchSight(): void {
  for (const hook of ["createToken", "updateToken", "updateWall", "deleteWall", "updateScene"] as const)
    Hooks.on(hook, concealUnmet);
  for (const hook of ["createCombat", "updateCombat"] as const) Hooks.on(hook, concealUnmet);
}
