import type { CreatureId } from "../creature.ts";
import { sum, type Modifier } from "../modifier.ts";
import type { Skill } from "../terms.ts";

export const ROLL_KINDS = [
  "attack",
  "defense",
  "physical",
  "mobility",
  "manipulate",
  "manifest",
  "overexertion",
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export interface RollPlan {
  /** Blank for a roll that the GM makes for no creature. */
  by: CreatureId;
  skill: Skill | "";
  tier: number;
  modifiers: Modifier[];
  /** What raises or lowers the DL for this roller. */
  dlModifiers?: Modifier[];
  /** What bonuses and triggers know it by. They are not recorded with its result. */
  tags?: readonly string[];
}

export const poolOf = ({ tier, modifiers }: RollPlan): number => tier + sum(modifiers.filter(({ dice }) => dice));

export const modifierOf = ({ modifiers }: RollPlan): number => sum(modifiers.filter(({ dice }) => !dice));

export const dlFor = (plan: RollPlan, dl: number | null): number | null =>
  dl === null ? null : dl + sum(plan.dlModifiers ?? []);
