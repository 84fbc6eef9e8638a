/** A scene's floors. Where the GM has drawn surfaces, they are the floors; otherwise each level has one throughout. */
import { floorOf, levelsOf, surfacesOn, type Level, type Point } from "../../foundry/scenes.ts";

/** A point on a scene, with its elevation in the scene's units. */
export interface Spot extends Point {
  elevation: number;
  /** Left out on a scene with a single level. */
  level?: string | undefined;
}

export const levelAt = (scene: Scene, id: string | undefined): Level | undefined =>
  levelsOf(scene).find((level) => level.id === id) ?? levelsOf(scene)[0];

/** The level that holds an elevation. Where levels overlap, a thing stays on the one that it is on. */
function levelHolding(scene: Scene, elevation: number, own: string | undefined): string | undefined {
  const holding = levelsOf(scene).filter(({ elevation: { bottom, top } }) => bottom <= elevation && elevation < top);
  return own === undefined || holding.some(({ id }) => id === own) ? own : (holding[0]?.id ?? own);
}

/** What is below the floor, as in a pit, stays where it is. */
export function floorUnder(scene: Scene, spot: Spot): Pick<Spot, "elevation" | "level"> {
  const surfaces = surfacesOn(scene);
  if (surfaces.length === 0)
    return { elevation: Math.min(spot.elevation, floorOf(levelAt(scene, spot.level))), level: spot.level };
  const beneath = surfaces.findLast(({ elevation, covers }) => elevation <= spot.elevation && covers(spot));
  // A GM may have drawn only the upper floors, and left the ground to the lowest level.
  const elevation = beneath?.elevation ?? Math.min(spot.elevation, ...levelsOf(scene).map(floorOf));
  return { elevation, level: levelHolding(scene, elevation, spot.level) };
}

export function floorBetween(scene: Scene, a: Spot, b: Spot): boolean {
  const surfaces = surfacesOn(scene);
  if (surfaces.length === 0) {
    const looksOnto = (from: Spot, to: Spot) =>
      !!to.level && !!levelAt(scene, from.level)?.visibility.levels.has(to.level);
    return a.level !== b.level && !looksOnto(a, b) && !looksOnto(b, a);
  }
  return surfaces.some(({ elevation, covers }) => {
    const share = (elevation - a.elevation) / (b.elevation - a.elevation);
    return share > 0 && share < 1 && covers({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
  });
}
