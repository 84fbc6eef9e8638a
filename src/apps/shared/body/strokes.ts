/** The geometry of a drawn body: brush strokes of varying thickness, placed in frames that hang on one another. */

export type Dot = readonly [x: number, y: number, radius: number];
export type Stroke = readonly Dot[];

/** Maps a part's own coordinates to the figure's. A part grows along its y axis, and its x axis points outward. */
export type Frame = (dot: Dot) => Dot;

/** `turn` is in degrees, from along the parent toward its outside. */
export type Joint = readonly [x: number, y: number, turn: number];

const RADIANS = Math.PI / 180;
const SMOOTHING_PASSES = 3;

export const between = <Values extends readonly number[]>(from: Values, to: Values, share: number) =>
  from.map((value, index) => value + ((to[index] ?? value) - value) * share) as readonly number[] as Values;

export function frameAt(parent: Frame, [left, top, turn]: Joint, scale = 1, mirror = 1): Frame {
  const [cos, sin] = [Math.cos(turn * RADIANS) * scale, Math.sin(turn * RADIANS) * scale];
  return ([x, y, radius]) => parent([mirror * (left + x * cos + y * sin), top - x * sin + y * cos, radius * scale]);
}

/** Where a stroke ends, and which way it is heading there. */
export function tipOf(stroke: Stroke = []): Joint {
  const [x, y] = stroke.at(-1) ?? [0, 0];
  const [fromX, fromY] = stroke.at(-2) ?? [x, y - 1];
  return [x, y, Math.atan2(x - fromX, y - fromY) / RADIANS];
}

/** Rounds a stroke by cutting its corners, and keeps its ends where they are. */
export function smooth(stroke: Stroke, passes = SMOOTHING_PASSES): Stroke {
  if (passes === 0 || stroke.length < 3) return stroke;
  const cut = stroke.flatMap((dot, index) => {
    const [before, after] = [stroke[index - 1], stroke[index + 1]];
    return before && after ? [between(dot, before, 0.25), between(dot, after, 0.25)] : [dot];
  });
  return smooth(cut, passes - 1);
}

export const point = (x: number, y: number): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** An SVG path round a stroke, with round ends. All wind the same way, so that those which overlap merge. */
export function outline(stroke: Stroke): string {
  const edge = (side: number) =>
    stroke.map((dot, index) => {
      const [x, y, radius] = dot;
      const [before = dot, after = dot] = [stroke[index - 1], stroke[index + 1]];
      const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
      return point(x + side * radius * Math.sin(heading), y - side * radius * Math.cos(heading));
    });
  const [out, back] = [edge(1), edge(-1).reverse()];
  return `M${out.join(" ")}A1 1 0 0 1 ${back[0]}L${back.join(" ")}A1 1 0 0 1 ${out[0]}Z`;
}
