import { say } from "../../phrase.ts";
import { BONUS_TARGETS, isOneOf } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { signedWord } from "../words.ts";

/** Of these, less is better. */
const BURDENS = ["dl", "penalty", "energyCost"];

export const bonus = effect({
  fields: { amount: field.formula("1"), to: field.term(BONUS_TARGETS), only: field.tags() },
  isHostile: ({ amount, to }) => (isOneOf(BURDENS, to) ? amount > 0 : amount < 0),
  sentence(words, { only }) {
    const amount = signedWord(words.amount);
    return say(`RL.Ability.Effect.bonus.${only.length > 0 ? "narrowed" : "text"}`, { ...words, amount });
  },
  grant: ({ amount, to, only }) => ({ bonus: { to, only, value: amount } }),
});
