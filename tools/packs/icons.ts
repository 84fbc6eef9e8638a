import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasTiers } from "../../src/documents/icons.ts";
import { CONDITIONS } from "../../src/rules/terms.ts";
import { drawGlyph, hasGlyph, LIGHT } from "./glyphs.ts";
import { readSource, within } from "./sources.ts";
import { registeredActions, type Registered } from "../../src/rules/actions/registry.ts";
import type { Family } from "../../src/rules/mechanics/action.ts";

/** Icons of one colour. Each is named for its glyph. */
interface Group {
  folder: string;
  colour: string;
  round?: boolean;
  icons: string[];
}

const USUAL_GLYPHS: Record<Family, string> = {
  strike: "sword",
  tactic: "sparkle",
  overpower: "burst",
  hinder: "banned",
  movement: "runner",
  handling: "palm",
  other: "die",
  unlisted: "die",
};

const TIERED = CONDITIONS.filter(hasTiers).map((condition) => `conditions/${condition}`);
const TIERS = [..."123456789", "many"];
const INK = "#17141c";

const SHEEN =
  '<linearGradient id="sheen" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".16"/>' +
  '<stop offset=".5" stop-color="#888" stop-opacity="0"/><stop offset="1" stop-opacity=".16"/></linearGradient>';

const square = (half: number, paint: string): string =>
  `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="${half - 10}" ${paint}/>`;

/** The sheen lies over the glyph, so that what is cut out of it matches the ground. */
const tile = (glyph: string): string =>
  square(16, 'fill="currentColor"') +
  glyph +
  square(16, 'fill="url(#sheen)"') +
  square(15.6, 'stroke="#fff" stroke-opacity=".22" stroke-width=".8"');

const token = (glyph: string): string =>
  `<circle r="15.6" fill="${INK}"/><circle r="14.6" fill="currentColor"/><g transform="scale(.84)">${glyph}</g>` +
  '<circle r="14.6" fill="url(#sheen)" stroke="#d9bd7c" stroke-width=".9"/>';

/** The digit is a path, so that it needs no font, and large, since a token shows it very small. */
const withTier = (glyph: string, tier: string): string =>
  `<g transform="translate(-3.4 -3.4) scale(.86)">${glyph}</g><g transform="translate(8.5 7)">` +
  `<rect x="-7" y="-8.5" width="14" height="17" rx="5.5" fill="${INK}" stroke="${LIGHT}" stroke-width=".8"/>` +
  `${drawGlyph(`tier-${tier}`)}</g>`;

/** Foundry draws an SVG on the canvas at its stated size, so a token needs more pixels than a tile. */
const svg = (colour: string, pixels: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="-16 -16 32 32" ` +
  `color="${colour}" fill="none" stroke-linecap="round" stroke-linejoin="round">${SHEEN}${content}</svg>\n`;

/** The icon of an action that no group lists: the colour of its family, and a plain glyph unless it has its own. */
function usualIcon({ id, family }: Registered, groups: Group[]): string {
  const [kin] = registeredActions()
    .filter((action) => action.family === family)
    .flatMap((action) => groups.filter(({ folder, icons }) => folder === "actions" && icons.includes(action.id)));
  return svg(kin?.colour ?? INK, 128, tile(drawGlyph(hasGlyph(id) ? id : USUAL_GLYPHS[family])));
}

/** Each icon's SVG, by its path under assets/ without the ending. */
export function drawIcons(): Map<string, string> {
  const drawn = new Map<string, string>();
  const groups = readSource<Group[]>("icons/families");
  for (const { folder, colour, round, icons } of groups) {
    for (const name of icons) {
      const path = `${folder}/${name}`;
      const glyph = within(path, () => drawGlyph(name));
      drawn.set(path, round ? svg(colour, 512, token(glyph)) : svg(colour, 128, tile(glyph)));
      if (!TIERED.includes(path)) continue;
      for (const tier of TIERS) drawn.set(`${path}-${tier}`, svg(colour, 128, tile(withTier(glyph, tier))));
    }
  }
  for (const action of registeredActions()) {
    const path = `actions/${action.id}`;
    if (!drawn.has(path)) drawn.set(path, usualIcon(action, groups));
  }
  return drawn;
}

export function buildIcons(outDir: string): void {
  for (const [icon, content] of drawIcons()) {
    const path = join(outDir, "assets", `${icon}.svg`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
