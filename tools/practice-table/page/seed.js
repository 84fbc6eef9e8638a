const SETTINGS = ["openDetails", "welcomed"];

/** Sets up an empty world, through the GM's client. The fight itself is the system's own. */
export async function seed({ game, CONST }) {
  if (game.scenes.size > 0 || game.actors.size > 0) return false;
  if ("risingLegends" in game) await game.risingLegends.readyFight?.();
  const player = game.users.getName("Player");
  for (const actor of game.actors.filter(({ type }) => type === "character")) {
    await actor.update({ [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  }
  for (const key of SETTINGS.filter((name) => game.settings.settings.has(`${game.system.id}.${name}`))) {
    await game.settings.set(game.system.id, key, true);
  }
  return true;
}
