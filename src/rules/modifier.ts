import type { Creature, Feature, Gear } from "./creature.ts";
import { memo } from "./memo.ts";
import { say, type Word } from "./phrase.ts";
import type { BonusTarget } from "./terms.ts";

/** One explained part of a number. */
export interface Modifier {
  /** Unique on its roll, so that it can be switched off. */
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
  return modifiers.reduce((all, { value, off }) => (off ? all : all + value), 0);
}

export const total = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

export const nonZero = (modifiers: Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);

/** Halves before signing, so a gap of one is worth nothing either way. */
export const half = (value: number): number => Math.trunc(value / 2) || 0;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Whether gear is used as it is made to be: worn, wielded, or, for a charm or a tool, just carried. */
function isInUse({ worn, wearable, armor, weapon, guard, grip, ammunition }: Gear): boolean {
  if (worn) return true;
  if (weapon || guard > 0) return grip.length >= (weapon?.limbs ?? 1);
  return !(wearable || armor || ammunition);
}

const canHelp = (gear: Gear): boolean =>
  gear.quantity > 0 && !gear.dropped && gear.injury < gear.grit && (isInUse(gear) || gear.ammunition !== "");

const WITH_WEAPON: BonusTarget[] = ["attack", "attackDice", "damage"];

/** A weapon's bonus to hitting counts only when that weapon is used, and ammunition's only when it is launched. */
const isForOwnAttack = (source: Feature | Gear, to: BonusTarget): boolean =>
  "quantity" in source && (!isInUse(source) || (source.weapon !== null && WITH_WEAPON.includes(to)));

const bonusesOf = memo((creature: Creature) =>
  [...creature.features, ...Object.values(creature.gear).filter(canHelp)].flatMap((source) =>
    source.bonuses.map(({ to, only, label, value }, index) => ({
      to,
      needs: [only, isForOwnAttack(source, to) ? source.id : ""].filter(Boolean),
      modifier: modifier(`${source.id}-${index}`, value, { label: label || source.name, dice: to === "attackDice" }),
    })),
  ),
);

/** The creature's written bonuses to `target` that count in a situation described by `tags`. */
export function bonuses(creature: Creature, target: BonusTarget, tags: readonly string[] = []): Modifier[] {
  return bonusesOf(creature)
    .filter(({ to, needs }) => to === target && needs.every((tag) => tags.includes(tag)))
    .map((bonus) => bonus.modifier);
}
