import { recordOf } from "./terms.ts";

/** Conditions whose effect is our own, and can be switched off to leave only the marker. */
export const OPTIONAL_EFFECTS = ["fatigued", "blind", "wounded", "crowded", "prone", "strangled"] as const;

/** The choices for each ruling that a table can set. The first is our default. */
export const HOUSE_RULE_CHOICES = {
  extraDice: ["twelves", "matches", "nothing"],
  emptyPool: ["lowest", "zero"],
  ties: ["attacker", "defender"],
  unarmedDamage: ["difference", "ownSize"],
  reactionCost: ["minor", "free"],
  damageToSmaller: ["half", "whole"],
  obstruction: ["map", "dialog"],
  grabTier: [2, 1, 3, 4],
  holderEncumbered: [1, 0, 2],
  struggle: [true, false],
  trip: ["balance", "prone"],
  falling: ["collision", "harmless"],
  emotions: ["binding", "marker"],
  ...recordOf(OPTIONAL_EFFECTS, () => [true, false] as const),
} as const;

export type HouseRules = { [Rule in keyof typeof HOUSE_RULE_CHOICES]: (typeof HOUSE_RULE_CHOICES)[Rule][number] };

export const DEFAULT_RULES = Object.fromEntries(
  Object.entries(HOUSE_RULE_CHOICES).map(([rule, [first]]) => [rule, first]),
) as HouseRules;
