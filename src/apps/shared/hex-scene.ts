const LEVEL_ID = "defaultLevel0000";
const SPACE = 100;

export type Offset = readonly [row: number, column: number];

/** An empty map of 16 by 10 hexes. It is not made the active one, even in a world that has none. */
export function createHexScene(_id: string, name: string, more: { navigation?: boolean } = {}) {
  const grid = { type: CONST.GRID_TYPES.HEXODDR, size: SPACE, distance: 5, units: "ft" };
  const map = { width: 16 * SPACE, height: 10 * SPACE, padding: 0, grid, tokenVision: false };
  const data = { ...map, ...more, _id, name, active: false, levels: [{ _id: LEVEL_ID, name }] };
  return Scene.create(data, { keepId: true, keepEmbeddedIds: true });
}

/** The data for an actor's token on such a map. */
export async function tokenAt(scene: Scene, actor: Pick<Actor, "getTokenDocument">, [i, j]: Offset): Promise<object> {
  const token = await actor.getTokenDocument(scene.grid.getTopLeftPoint({ i, j }), { parent: scene });
  const { x, y } = token.getSnappedPosition();
  return { ...token.toObject(), x: Math.round(x), y: Math.round(y), level: LEVEL_ID };
}
