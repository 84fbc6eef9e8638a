/** How a scene's own units turn into the rules' feet. */
import { words } from "../../documents/words.ts";
import { FEET_PER_SPACE } from "../../rules/board.ts";
import { say } from "../../rules/phrase.ts";
import { warn } from "../notify.ts";
import { sceneOfCombatant } from "../where.ts";

/** Games count 1.5 m as 5 ft. */
const FEET_PER_UNIT: [RegExp, number][] = [
  [/^(ft|feet|foot|')\.?$/i, 1],
  [/^(m|met(er|re)s?)\.?$/i, FEET_PER_SPACE / 1.5],
  [/^(yds?|yards?)\.?$/i, 3],
];

/** In units of any other name, one cell of the grid is one space. */
export function feetPerUnit({ grid: { units, distance } }: Scene): number {
  return FEET_PER_UNIT.find(([name]) => name.test(units.trim()))?.[1] ?? FEET_PER_SPACE / distance;
}

export const spacesPerCell = (scene: Scene): number => (scene.grid.distance * feetPerUnit(scene)) / FEET_PER_SPACE;

/** The rules count each cell of a grid as one space, so its cells should be about that wide. */
const isOffScale = (scene: Scene): boolean => !scene.grid.isGridless && Math.abs(spacesPerCell(scene) - 1) > 0.1;

function warnIfOffScale(scene: Scene | undefined): void {
  if (!scene || !isOffScale(scene)) return;
  const { distance, units } = scene.grid;
  warn(words(say("RL.Table.offScale", { name: scene.name, distance, units })));
}

/** Warns the GM who sets such a scale, or starts a fight on it. */
export function watchScale(): void {
  Hooks.on("updateScene", (scene, changes, _, userId) => {
    if ("grid" in changes && userId === game.userId) warnIfOffScale(scene);
  });
  Hooks.on("combatStart", ({ turns }) => warnIfOffScale(turns.map(sceneOfCombatant).find(Boolean)));
}
