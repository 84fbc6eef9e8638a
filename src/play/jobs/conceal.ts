/** Keeps out of the players' turn order whoever they do not know of, and brings in whoever they meet. */
import { concealmentsDue } from "../encounter/concealment.ts";
import { write } from "../write/batches.ts";
import { duty } from "../write/seat.ts";

function concealIn(parent: Combat, isNew = false): void {
  const due = () => (game.combats.some((combat) => combat === parent) ? concealmentsDue(parent, isNew) : []);
  duty(
    () => due().length > 0,
    () => write([{ action: "update", documentName: "Combatant", parent, updates: due() }]),
  );
}

export const concealUnmet = (): void => game.combats.forEach((combat) => concealIn(combat));

/** All that can hide a creature or bring it into view. */
export function watchSight(): void {
  const hooks = ["createToken", "updateToken", "updateWall", "deleteWall", "updateScene", "updateCombat"] as const;
  for (const hook of hooks) Hooks.on(hook, concealUnmet);
  // Combatants that are made with their encounter have no `_preCreate` of their own.
  Hooks.on("createCombat", (combat) => concealIn(combat, true));
}
