import type { HouseRules } from "../house-rules.ts";
import { LIMITS } from "../limits.ts";

export const SIDES = 12;

type DiceRules = Pick<HouseRules, "extraDice" | "emptyPool">;

/** What a handful of dice is worth, before modifiers. */
export interface Reading {
  value: number;
  twelves: number;
}

/** How many dice are rolled for a pool, which losses can take to 0 or less. */
export function diceRolled(pool: number, rules: DiceRules): number {
  if (pool <= 0 && rules.emptyPool === "zero") return 0;
  return Math.min(LIMITS.dice, pool > 0 ? pool : 2 - pool);
}

/** The worth of a highest face that `count` dice show. */
export function readHighest(face: number, count: number, { extraDice }: DiceRules): Reading {
  const adds = extraDice === "matches" || (extraDice === "twelves" && face === SIDES);
  return { value: face + (adds ? count - 1 : 0), twelves: face === SIDES ? count : 0 };
}

export const readLowest = (face: number): Reading => ({ value: face, twelves: face === SIDES ? 1 : 0 });

export function read(faces: readonly number[], pool: number, rules: DiceRules): Reading {
  if (pool <= 0) return readLowest(faces.length > 0 ? Math.min(...faces) : 0);
  const highest = Math.max(...faces);
  return readHighest(highest, faces.filter((face) => face === highest).length, rules);
}

export const isFumble = (faces: readonly number[]): boolean =>
  faces.filter((face) => face === 1).length > faces.length / 2;

export const hasDoubles = (faces: readonly number[]): boolean => new Set(faces).size < faces.length;
