import { say, type Word } from "./phrase.ts";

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

/** Some modifiers, with the values that `others` have by now, and with those of them that are new. */
export const withNew = (modifiers: Modifier[], others: Modifier[]): Modifier[] => [
  ...modifiers.map((known) => ({ ...known, value: others.find(({ id }) => id === known.id)?.value ?? known.value })),
  ...nonZero(others).filter(({ id }) => !modifiers.some((known) => known.id === id)),
];
