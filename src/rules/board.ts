/** Axial coordinates on a hex map, column and row on a square one, and any point on an open one. */
export type Space = readonly [number, number];

export type Wall = readonly [Space, Space];

export interface Board {
  shape: "hex" | "square" | "open";
  /** The walls that stop movement: at least all that a line between two spaces could cross. */
  wallsNear(from: Space, to: Space): readonly Wall[];
  /** False off the scene. */
  contains(space: Space): boolean;
}

export const FEET_PER_SPACE = 5;

const AROUND_HEX: Space[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const AROUND_SQUARE: Space[] = [...AROUND_HEX, [1, 1], [-1, -1]];

export const plus = (a: Space, b: Space): Space => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Space, b: Space): Space => [a[0] - b[0], a[1] - b[1]];
const times = (a: Space, factor: number): Space => [a[0] * factor, a[1] * factor];
const cross = (a: Space, b: Space): number => a[0] * b[1] - a[1] * b[0];

type Shaped = Pick<Board, "shape">;

function length({ shape }: Shaped, [q, r]: Space): number {
  if (shape === "open") return Math.hypot(q, r);
  return Math.max(Math.abs(q), Math.abs(r), shape === "hex" ? Math.abs(q + r) : 0);
}

export const spacesBetween = (board: Shaped, a: Space, b: Space): number => Math.round(length(board, minus(a, b)));

export const sameSpace = (board: Shaped, a: Space, b: Space): boolean => spacesBetween(board, a, b) === 0;

export function neighbours({ shape }: Shaped, space: Space): Space[] {
  return (shape === "hex" ? AROUND_HEX : AROUND_SQUARE).map((step) => plus(space, step));
}

/** The space that a point lies in. Adding 0 turns -0 into 0. */
export function spaceAt({ shape }: Shaped, [x, y]: Space): Space {
  if (shape === "open") return [x, y];
  const [q, r, s] = [Math.round(x) + 0, Math.round(y) + 0, Math.round(-x - y)];
  if (shape === "square") return [q, r];
  const [offQ, offR, offS] = [Math.abs(q - x), Math.abs(r - y), Math.abs(s + x + y)];
  if (offQ > offR && offQ > offS) return [0 - r - s, r];
  return offR > offS ? [q, 0 - q - s] : [q, r];
}

/** The spaces after `from` on the straight line through `toward`: up to it, or `count` of them. */
export function line(board: Shaped, from: Space, toward: Space, count = spacesBetween(board, from, toward)): Space[] {
  const whole = spacesBetween(board, from, toward);
  if (whole === 0) return [];
  const step = times(minus(toward, from), 1 / whole);
  // The nudge settles a line that runs along an edge.
  const start = board.shape === "open" ? from : plus(from, [1e-6, 2e-6]);
  return Array.from({ length: count }, (_, index) => spaceAt(board, plus(start, times(step, index + 1))));
}

export function spacesWithin(board: Shaped, centre: Space, range: number): Space[] {
  const offsets = Array.from({ length: 2 * range + 1 }, (_, index) => index - range);
  return offsets
    .flatMap((q) => offsets.map((r) => plus(centre, [q, r])))
    .filter((space) => spacesBetween(board, centre, space) <= range);
}

/** The angle between two steps, in degrees. */
export function angleBetween({ shape }: Shaped, a: Space, b: Space): number {
  const flat = ([q, r]: Space): Space => (shape === "hex" ? [q + r / 2, (r * Math.sqrt(3)) / 2] : [q, r]);
  const [u, v] = [flat(a), flat(b)];
  return (Math.abs(Math.atan2(cross(u, v), u[0] * v[0] + u[1] * v[1])) * 180) / Math.PI;
}

function crosses([start, end]: Wall, from: Space, to: Space): boolean {
  const [way, wall, gap] = [minus(to, from), minus(end, start), minus(start, from)];
  const turn = cross(way, wall);
  if (turn === 0) return false;
  const [alongWay, alongWall] = [cross(gap, wall) / turn, cross(gap, way) / turn];
  // A creature that stands on a wall's line may step off it; the joint of two walls leaves no gap.
  return alongWay > 1e-9 && alongWay <= 1 + 1e-9 && alongWall >= -1e-9 && alongWall <= 1 + 1e-9;
}

export const wallBetween = (board: Board, from: Space, to: Space): boolean =>
  board.wallsNear(from, to).some((wall) => crosses(wall, from, to));

/** The start of a path, as far as walls and the scene's edge let it be followed. */
export function openPart(board: Board, from: Space, path: readonly Space[]): Space[] {
  const stop = path.findIndex(
    (space, index) => !board.contains(space) || wallBetween(board, path[index - 1] ?? from, space),
  );
  return path.slice(0, stop < 0 ? path.length : stop);
}

export function isUnbroken(board: Shaped, from: Space, path: readonly Space[]): boolean {
  return path.every((space, index) => spacesBetween(board, path[index - 1] ?? from, space) === 1);
}
