import { readSources } from "./sources.ts";

/** The name of another glyph, or layers. A layer paints its fields in the order in which they are written. */
type Glyph = string | Layer | Layer[];

interface Layer extends Partial<Record<keyof typeof BRUSHES, string>> {
  /** An SVG transform. */
  at?: string;
  /** Paints the layer again, flipped left to right. */
  mirror?: boolean;
  faint?: boolean;
}

const GLYPHS = readSources<Glyph>(
  ...["shapes", "actions", "conditions", "bodies", "gear", "abilities", "others"].map((name) => `icons/${name}`),
);

export const LIGHT = "#fdf6e3";
const DARK = "currentColor";

const stroke = (width: number, colour: string) => (path: string) =>
  `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`;

const solid = (colour: string) => (path: string) =>
  `<path d="${path}" fill="${colour}" stroke="${colour}" stroke-width=".5"/>`;

/** Paints circles written as "x y radius, x y radius". */
const circles = (paint: string) => (list: string) =>
  list.replace(/(\S+) (\S+) ([^\s,]+),?\s*/g, `<circle cx="$1" cy="$2" r="$3" ${paint}/>`);

const BRUSHES = {
  fill: solid(LIGHT),
  thin: stroke(1.1, LIGHT),
  line: stroke(1.9, LIGHT),
  limb: stroke(2.7, LIGHT),
  bold: stroke(4.4, LIGHT),
  disc: circles(`fill="${LIGHT}"`),
  ring: circles(`stroke="${LIGHT}" stroke-width="1.9"`),
  hole: solid(DARK),
  cut: stroke(1.1, DARK),
  gash: stroke(2.2, DARK),
  gap: stroke(5, DARK),
  pit: circles(`fill="${DARK}"`),
  use: (name: string): string => drawGlyph(name),
};

function drawLayer({ at, mirror, faint, ...strokes }: Layer): string {
  let drawn = Object.entries(strokes)
    .map(([brush, value]) => {
      if (!(brush in BRUSHES)) throw new Error(`There is no brush "${brush}".`);
      return BRUSHES[brush as keyof typeof BRUSHES](value);
    })
    .join("");
  if (at) drawn = `<g transform="${at}">${drawn}</g>`;
  if (mirror) drawn += `<g transform="scale(-1 1)">${drawn}</g>`;
  return faint ? `<g opacity=".55">${drawn}</g>` : drawn;
}

export const hasGlyph = (name: string): boolean => GLYPHS.entries.some(([slug]) => slug === name);

/** SVG for a light figure about 24 units across and centred on 0, with details cut out in `currentColor`. */
export function drawGlyph(name: string): string {
  const glyph = GLYPHS.get(name);
  return typeof glyph === "string" ? drawGlyph(glyph) : [glyph].flat().map(drawLayer).join("");
}
