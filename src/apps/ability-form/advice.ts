/** Parts that are each right but will not work together. The form says so, and still saves them. */
import { isPassive, isTriggered } from "../../rules/abilities/outline.ts";
import { rulesFor } from "../../rules/abilities/types.ts";
import { OWN_POOL, type Ability, type Clause } from "../../rules/ability.ts";
import { EFFECTS } from "../../rules/vocabulary/blocks.ts";
import { text } from "../shared/text.ts";

const NEED_A_TRIGGER = ["subject", "other"];

const manifests = (clause: Clause, ability: Ability): boolean => !!rulesFor(ability, clause).manifest;

const DOUBTS: Record<string, (clause: Clause, ability: Ability) => boolean> = {
  noTrigger: (_, { type, clauses }) => type === "response" && !clauses.some(isTriggered),
  nobodyPicks: (clause) => clause.when.kind !== "used" && clause.aim.kind === "creatures",
  noSubject: (clause) => !isTriggered(clause) && NEED_A_TRIGGER.includes(clause.aim.kind),
  neverHappens: (clause) => isPassive(clause) && clause.effects.some((block) => !EFFECTS.of(block)?.grant),
  entersAgain: (clause, { type, clauses }) =>
    type === "stance" && clauses.filter(({ when }) => when.kind === "used").indexOf(clause) > 0,
  neverUsed: ({ during, when }, { type }) => type !== "stance" && during && when.kind === "used",
  noPool: ({ prices }, { pool }) => pool.size === "" && prices.some((price) => price.pool === OWN_POOL),
  neverFails: (clause, ability) =>
    clause.roll.kind === "none" &&
    !manifests(clause, ability) &&
    clause.effects.some(({ outcome }) => outcome === "failure"),
  noManifest: (clause, ability) =>
    clause.roll.kind === "roll" && !clause.roll.skill && !clause.roll.dice && !manifests(clause, ability),
};

export const adviceOn = (clause: Clause, ability: Ability): string[] =>
  Object.entries(DOUBTS).flatMap(([key, applies]) =>
    applies(clause, ability) ? text(`RL.Ability.Advice.${key}`) : [],
  );
