/** What v14 added to scenes and their canvas. */

/** The id of the Level that a token is on. */
export const levelOf = (token: TokenDocument): string => (token as unknown as { level: string }).level;

/** The ids of the Levels that a wall stands on; empty for all of them. */
export const levelsOf = (wall: WallDocument): ReadonlySet<string> =>
  (wall as unknown as { levels: Set<string> }).levels;

/** Resolves when a token has come to rest on the screen. */
export const arrivalOf = async ({ object }: TokenDocument): Promise<unknown> =>
  (object as { movementAnimationPromise?: Promise<void> | null } | null)?.movementAnimationPromise;

export interface RegionPlacement {
  /** False to get the preview back and store nothing. */
  create?: boolean;
  allowRotation?: boolean;
  /** Returning false takes the place of core's own snapping. */
  onMove?(step: { position: foundry.canvas.Canvas.Point; shape: PlacedShape; snap: boolean }): boolean | void;
}

export interface PlacedShape extends foundry.canvas.Canvas.Point {
  move(position: foundry.canvas.Canvas.Point, options?: { snap?: boolean }): void;
}

interface Placing {
  placeRegion(data: object, options?: RegionPlacement): Promise<{ shapes: PlacedShape[] } | null>;
}

/** Lets the user place a Region on `canvas.regions`. Gives null if they cancel. */
export const placeRegion = (layer: foundry.canvas.layers.RegionLayer, data: object, options?: RegionPlacement) =>
  (layer as unknown as Placing).placeRegion(data, options);

/** The types still ask for the `advanceTime` that `worldTime` has replaced. */
export const callTurnHook = (hook: "combatTurn" | "combatRound", combat: Combat, changes: object, options: object) =>
  (Hooks as unknown as { callAll(...given: unknown[]): boolean }).callAll(hook, combat, changes, options);
