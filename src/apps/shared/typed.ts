/** Numbers as people type them. Each reader gives undefined for what it cannot read. */

const DECIMAL = String.raw`\d+(?:[.,]\d+)?|[.,]\d+`;
const CENTIMETRES_PER_FOOT = 30.48;

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”]|''/g, '"')
    .trim()
    .toLowerCase();
}

const decimal = (digits = "0"): number => Number(digits.replace(",", "."));

/** "1,5" and "1.5" are the same. "1,500" could be read two ways, so it is not read. */
export function readNumber(text: string): number | undefined {
  const [, sign, digits] = new RegExp(`^([+-]?)\\s*(${DECIMAL})$`).exec(tidy(text)) ?? [];
  if (digits === undefined || /^[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  return sign === "-" ? 0 - decimal(digits) : decimal(digits);
}

export type Change = { by: number } | { to: number };

/** "+2" and "-3" change a number, and "7" and "=-1" set it. */
export function readChange(text: string): Change | undefined {
  const value = readNumber(tidy(text).replace(/^=/, ""));
  if (value === undefined) return undefined;
  return /^[+-]/.test(tidy(text)) ? { by: value } : { to: value };
}

const FEET = `(${DECIMAL})\\s*(?:'|ft\\.?|foot|feet)`;
const INCH = `(?:"|in\\.?|inch|inches)`;
const HEIGHTS: [string, (first: number, second: number) => number][] = [
  [`${FEET}(?:[\\s,-]*(${DECIMAL})\\s*${INCH}?)?`, (feet, inches) => feet + inches / 12],
  [`(${DECIMAL})\\s*${INCH}`, (inches) => inches / 12],
  [`(${DECIMAL})\\s*cm`, (centimetres) => centimetres / CENTIMETRES_PER_FOOT],
  [`(${DECIMAL})\\s*m(?:\\s*(\\d{2})\\s*(?:cm)?)?`, (metres, rest) => (metres * 100 + rest) / CENTIMETRES_PER_FOOT],
  [`(${DECIMAL})`, (feet) => feet],
];

/** In feet, to the nearest inch. A bare number is feet. */
export function readHeight(text: string): number | undefined {
  for (const [pattern, toFeet] of HEIGHTS) {
    const match = new RegExp(`^${pattern}$`).exec(tidy(text));
    if (match) return Math.round(toFeet(decimal(match[1]), decimal(match[2])) * 12) / 12;
  }
  return undefined;
}

export function showHeight(feet: number): string {
  const inches = Math.round(feet * 12);
  return `${Math.floor(inches / 12)}'${inches % 12}"`;
}
