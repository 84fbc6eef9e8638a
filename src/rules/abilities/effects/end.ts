import { say } from "../../phrase.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { lessen } from "../lasting.ts";

/** Ends the lasting effect that its clause belongs to, or takes Tiers off it. */
export const end = effect({
  fields: { tiers: field.formula("") },
  sentence: (words, { tiers }) => say(`RL.Ability.Effect.end.${tiers === undefined ? "whole" : "text"}`, words),
  apply: ({ tiers }, { actor, power }, exchange) => lessen(exchange, actor, power.name, tiers),
});
