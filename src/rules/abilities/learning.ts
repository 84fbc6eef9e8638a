/** What it takes to have an ability, and to get better at it. */
import type { Ability } from "../ability.ts";
import type { Creature } from "../creature.ts";
import { say, who, type Reason } from "../phrase.ts";
import { worked } from "../vocabulary/context.ts";
import { isBlank } from "../vocabulary/formula.ts";
import type { AbilityItem } from "../vocabulary/powers.ts";
import { contextAtRest } from "./own-pools.ts";

export const LEARNING_STEPS = ["learn", "train", "boost"] as const;
export type LearningStep = (typeof LEARNING_STEPS)[number];

/** The highest TT that a creature can train an ability to. */
export const trainingLimit = ({ advancement }: Creature): number => 1 + advancement.raised;

const workedAtRest = (formula: string, creature: Creature, ability: Ability): number =>
  worked(formula, contextAtRest(creature, { id: "", name: "", ability }));

/** In advancement points. The price of training reads the TT that it starts from. */
export const pointsFor = (creature: Creature, ability: Ability, step: LearningStep): number =>
  Math.max(0, workedAtRest(ability.points[step], creature, ability));

/** How many options its owner can Lock. */
export const locksOf = (creature: Creature, ability: Ability): number =>
  Math.max(0, workedAtRest(ability.locks, creature, ability));

export const isQualified = (creature: Creature, ability: Ability): boolean =>
  isBlank(ability.requires) || workedAtRest(ability.requires, creature, ability) !== 0;

export const whyUnqualified = (creature: Creature, { name, ability }: AbilityItem): Reason =>
  !isQualified(creature, ability) &&
  say("RL.Refusal.requires", { who: who(creature), name, requires: ability.requires });
