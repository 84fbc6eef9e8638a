import type { HouseRules } from "../house-rules.ts";
import { diceRolled, readHighest, readLowest, SIDES, type Reading } from "./pool.ts";

export type Chance = Reading & { chance: number };

const FACES = Array.from({ length: SIDES }, (_, index) => index + 1);

/** The chance of each number of successes, from none to all. */
export function binomial(count: number, chance: number): number[] {
  if (chance === 1) return Array.from({ length: count + 1 }, (_, hits) => Number(hits === count));
  let term = (1 - chance) ** count;
  return Array.from({ length: count + 1 }, (_, hits) => {
    if (hits > 0) term *= (((count - hits + 1) / hits) * chance) / (1 - chance);
    return term;
  });
}

function highestOf(count: number, rules: HouseRules): Chance[] {
  return FACES.flatMap((face) =>
    // Given that no die is above this face, each shows it with a chance of 1 in `face`.
    binomial(count, 1 / face)
      .map((share, showing) => ({ ...readHighest(face, showing, rules), chance: share * (face / SIDES) ** count }))
      .slice(1),
  );
}

function lowestOf(count: number): Chance[] {
  if (count === 0) return [{ ...readLowest(0), chance: 1 }];
  const atLeast = (face: number) => ((SIDES + 1 - face) / SIDES) ** count;
  return FACES.map((face) => ({ ...readLowest(face), chance: atLeast(face) - atLeast(face + 1) }));
}

function merge(chances: Chance[]): Chance[] {
  const merged = new Map<string, Chance>();
  for (const entry of chances) {
    const key = `${entry.value} ${entry.twelves}`;
    merged.set(key, { ...entry, chance: entry.chance + (merged.get(key)?.chance ?? 0) });
  }
  return [...merged.values()];
}

const known = new Map<string, Chance[]>();

/** Every reading that a pool can give, with its exact chance. */
export function chancesOf(pool: number, rules: HouseRules): Chance[] {
  const count = diceRolled(pool, rules);
  const key = pool > 0 ? `${count} ${rules.extraDice}` : `${count}`;
  const chances = known.get(key) ?? merge(pool > 0 ? highestOf(count, rules) : lowestOf(count));
  known.set(key, chances);
  return chances;
}
