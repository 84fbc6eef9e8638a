import type { Bonus, Creature, Gear } from "./creature.ts";
import { memo } from "./memo.ts";
import { say, type Word } from "./phrase.ts";
import type { BonusTarget } from "./terms.ts";

/** One explained part of a number. */
export interface Modifier {
  /** Tells it from the others on its roll, so that it can be switched off. */
  id: string;
  label: Word;
  value: number;
  /** The value is this system's default, not the publisher's rule. */
  ours?: boolean;
  /** Changes the number of dice instead of the result. */
  dice?: boolean;
  off?: boolean;
}

export function modifier(id: string, value: number, extra?: Partial<Modifier>): Modifier {
  return { id, label: extra?.label ?? say(`RL.Modifier.${id}`), value, ...extra };
}

export const OURS = { ours: true } as const;

export function sum(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value, off }) => (off ? total : total + value), 0);
}

export const nonZero = (modifiers: Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);

/** Halves before signing, so a gap of one is worth nothing either way. */
export const half = (value: number): number => Math.trunc(value / 2) || 0;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Gear that is made to be worn or wielded helps only while it is. */
function inUse(gear: Gear): boolean {
  if (gear.dropped || gear.injury >= gear.grit) return false;
  return gear.worn || gear.grip.length > 0 || !(gear.wearable || gear.weapon || gear.guard);
}

const bonusesOf = memo((creature: Creature): (Bonus & { id: string })[] =>
  [...creature.features, ...Object.values(creature.gear).filter(inUse)].flatMap((source) =>
    source.bonuses.map((bonus, index) => ({
      ...bonus,
      id: `${source.id}-${index}`,
      label: bonus.label || source.name,
    })),
  ),
);

/** The creature's written bonuses to `target` that count in a situation described by `tags`. */
export function bonuses(creature: Creature, target: BonusTarget, tags: readonly string[] = []): Modifier[] {
  return bonusesOf(creature)
    .filter(({ to, only }) => to === target && (!only || tags.includes(only)))
    .map(({ id, label, value }) => (target === "attackDice" ? { id, label, value, dice: true } : { id, label, value }));
}
