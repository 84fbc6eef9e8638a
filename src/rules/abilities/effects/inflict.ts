import { inflictFor } from "../../conditions/inflict.ts";
import { say } from "../../phrase.ts";
import { isOneOf, PLAIN_CONDITIONS, STORED_CONDITIONS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { amountOf } from "../words.ts";

/** With no rounds, the condition stays until it is removed. */
export const inflict = effect({
  fields: { condition: field.term(STORED_CONDITIONS), tiers: field.formula("1"), rounds: field.formula("") },
  isHostile: ({ condition }) => condition !== "flying",
  sentence(words, { condition, rounds }) {
    const given = isOneOf(PLAIN_CONDITIONS, condition)
      ? words.condition
      : say("RL.Ability.Effect.inflict.tiered", words);
    return say(`RL.Ability.Effect.inflict.${rounds === undefined ? "text" : "timed"}`, {
      given,
      rounds: amountOf("rounds", words.rounds),
    });
  },
  apply({ condition, tiers, rounds = 0 }, { power, target }, exchange) {
    if (tiers <= 0) return;
    inflictFor(exchange, target, { condition, value: tiers, rounds: Math.max(0, rounds), source: power.source });
  },
  grant: ({ condition, tiers }) => (tiers > 0 ? { condition: { condition, tier: tiers } } : {}),
});
