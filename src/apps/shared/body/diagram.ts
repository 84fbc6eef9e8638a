import type { NameOf } from "../../../documents/words.ts";
import type { Creature, Part } from "../../../rules/creature.ts";
import { worldOf, type World } from "../../../rules/record/world.ts";
import { figureOf, type DrawnPart } from "./figure.ts";
import { HELD_SHAPES, strokesOf } from "./poses.ts";
import { statesOf, type PartState } from "./states.ts";
import { outline, point, smooth, type Dot, type Frame, type Stroke } from "./strokes.ts";

export interface DiagramOptions {
  /** The `data-action` of each part's button. */
  action?: string;
  /** The id of the part that is shown as pressed. */
  selected?: string | undefined;
  /** Plain text under a part's name. */
  noteOf?: (part: Part) => string;
  /** Starts each button's id, by which it keeps the focus over a redraw. */
  idPrefix?: string;
  /** Of the figure, in pixels. The names on each side of it want about 100 more. */
  width?: number;
  /** With these, it also shows parts that a Grab has caught, and names the Held as this user knows them. */
  world?: World;
  nameOf?: NameOf;
}

/** In pixels, as in the stylesheet. */
const ROW_HEIGHT = 34;
const MARGIN = 10;
const TALLEST = 1.6;
const MIDDLE_LAYER = 20;

interface Callout extends DrawnPart {
  states: PartState[];
  held: Stroke[];
  anchor: Dot;
}

function calloutOf(drawn: DrawnPart, states: PartState[]): Callout {
  const gear = states.find((state) => state.gear)?.gear;
  const shape = gear && HELD_SHAPES[gear.guard > 0 && !gear.weapon ? "shield" : gear.weapon ? "weapon" : "thing"];
  const held = shape ? strokesOf(shape).map((stroke) => smooth(stroke.map(drawn.tip))) : [];
  const spine = drawn.strokes[0] ?? [];
  // The middle of a torso or a head is covered by other parts.
  const along = { torso: 0.1, head: 1 }[drawn.part.kind as string] ?? 0.5;
  return { ...drawn, states, held, anchor: spine[Math.floor((spine.length - 1) * along)] ?? [0, 0, 0] };
}

/** Scales and centres the figure, and says how tall the diagram must be. */
function fit(callouts: Callout[], width: number): { frame: Frame; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, radius] of callouts.flatMap(({ strokes, held }) => [...strokes, ...held].flat())) {
    [left, right] = [Math.min(left, x - radius), Math.max(right, x + radius)];
    [top, bottom] = [Math.min(top, y - radius), Math.max(bottom, y + radius)];
  }
  const scale = Math.min((width - 2 * MARGIN) / (right - left), (width * TALLEST) / (bottom - top), 2);
  const height = Math.ceil(Math.max((bottom - top) * scale + 2 * MARGIN, Math.ceil(callouts.length / 2) * ROW_HEIGHT));
  const frame: Frame = ([x, y, radius]) => [
    (x - (left + right) / 2) * scale + width / 2,
    (y - (top + bottom) / 2) * scale + height / 2,
    radius * scale,
  ];
  return { frame, height };
}

/**
 * A creature's body as escaped HTML: a figure, with a `button[data-part-id]` for each part in a column on either side.
 * A part's shape lies inside its button, so that pointing at, clicking or dropping on either one is the same.
 */
export function bodyDiagram(creature: Creature, options: DiagramOptions = {}): string {
  const { action = "part", selected, noteOf, idPrefix = "part", width = 190, world = worldOf([creature]) } = options;
  const { escapeHTML } = foundry.utils;
  const callouts = figureOf(creature).map((one) => calloutOf(one, statesOf(world, creature, one.part, options.nameOf)));
  if (callouts.length === 0) return "";
  const { frame, height } = fit(callouts, width);
  const path = (name: string, strokes: Stroke[]) =>
    `<path class="${name}" d="${strokes.map((stroke) => outline(stroke.map(frame))).join("")}"/>`;
  const layer = (depth: number, content: string) =>
    `<svg aria-hidden="true" width="${width}" height="${height}" style="z-index:${depth}">${content}</svg>`;

  function button({ part, states, strokes, held, anchor, far, layer: depth }: Callout, edge: number, top: number) {
    const [x, y] = frame(anchor);
    const bend = edge + Math.sign(x - edge) * MARGIN;
    const leader = `<path class="rl-leader" d="M${point(edge, top)}H${bend}L${point(x, y)}m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"/>`;
    const note = [noteOf?.(part), ...states.map(({ text }) => text)].filter(Boolean).join(" · ");
    const classes = ["rl-part", `is-${part.kind}`, far && "is-far", ...states.map(({ kind }) => `is-${kind}`)];
    const id = escapeHTML(part.id);
    return `<button type="button" class="${classes.filter(Boolean).join(" ")}" id="${escapeHTML(idPrefix)}-${id}"
      data-action="${escapeHTML(action)}" data-part-id="${id}" aria-pressed="${part.id === selected}"
      data-tooltip-text="${escapeHTML([part.name, note].filter(Boolean).join(": "))}">
      <b>${escapeHTML(part.name)}</b>${note && ` <small>${escapeHTML(note)}</small>`}
      ${layer(Math.max(1, MIDDLE_LAYER + depth), path("rl-flesh", strokes))}
      ${layer(2 * MIDDLE_LAYER, (held.length > 0 ? path("rl-held", held) : "") + leader)}</button>`;
  }

  function column(members: Callout[], edge: number): string {
    const downward = members.toSorted((a, b) => a.anchor[1] - b.anchor[1]);
    const buttons = downward.map((one, row) => button(one, edge, ((row + 0.5) * height) / members.length));
    return `<div>${buttons.join("")}</div>`;
  }

  const across = callouts.toSorted((a, b) => Math.round(a.anchor[0] - b.anchor[0]));
  const half = Math.ceil(across.length / 2);
  const label = escapeHTML(game.i18n.format("RL.Diagram.label", { name: creature.name }));
  return `<div class="rl-diagram" role="group" aria-label="${label}" style="--rl-figure:${width}px;height:${height}px">
    ${column(across.slice(0, half), 0)}${column(across.slice(half), width)}</div>`;
}
