/** Parts that are each right but will not work together. The form says so, and still saves them. */
import { isPassive, isTriggered } from "../../rules/abilities/outline.ts";
import { OWN_POOL, type Ability, type Clause } from "../../rules/ability.ts";
import { EFFECTS } from "../../rules/vocabulary/blocks.ts";
import { text } from "../shared/text.ts";

const NEED_A_TRIGGER = ["subject", "other"];

const DOUBTS: Record<string, (clause: Clause, ability: Ability) => boolean> = {
  noTrigger: (_, { type, clauses }) => type === "response" && !clauses.some(isTriggered),
  nobodyPicks: (clause) => clause.when.kind !== "used" && clause.aim.kind === "creatures",
  noSubject: (clause) => !isTriggered(clause) && NEED_A_TRIGGER.includes(clause.aim.kind),
  neverHappens: (clause) => isPassive(clause) && clause.effects.some((block) => !EFFECTS.of(block)?.grant),
  noPool: ({ prices }, { pool }) => pool.size === "" && prices.some((price) => price.pool === OWN_POOL),
  noManifest: ({ roll }, { type }) =>
    roll.kind === "roll" && !roll.skill && !roll.dice && type !== "spell" && type !== "talent",
};

export const adviceOn = (clause: Clause, ability: Ability): string[] =>
  Object.entries(DOUBTS).flatMap(([key, applies]) =>
    applies(clause, ability) ? text(`RL.Ability.Advice.${key}`) : [],
  );
