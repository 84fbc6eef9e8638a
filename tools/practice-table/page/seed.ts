import type { Game } from "../../stand-in/client/game/game.ts";
import { LEVELS } from "../../stand-in/shared/permissions.ts";

export type SystemGame = Game & { risingLegends: { readyFight(): Promise<void> } };

/** Sets up an empty world, through the GM's client. The fight itself is the system's own. */
export async function seed(game: SystemGame): Promise<boolean> {
  if (game.scenes.size > 0 || game.actors.size > 0) return false;
  await game.risingLegends.readyFight();
  const player = game.users.getName("Player");
  if (!player) throw new Error("The world has no user named Player.");
  for (const actor of game.actors.filter(({ type }) => type === "character"))
    await actor.update({ [`ownership.${player.id}`]: LEVELS.OWNER });
  return true;
}
