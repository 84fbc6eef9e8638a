import { say } from "../../phrase.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field, RARE } from "../../vocabulary/fields.ts";
import { BORROWING, borrowingWords } from "../rolls/as-action.ts";

/** Its user takes another action against the target, for nothing and with that action's default choices. */
export const act = effect({
  fields: { ...BORROWING, range: field.formula("", RARE) },
  isHostile: () => true,
  sentence: (words, values) => say("RL.Ability.Effect.act.text", { action: borrowingWords(words, values) }),
  apply({ action, ...changes }, { actor, target, power }, exchange) {
    exchange.borrow({ action, by: actor.id, target: target.id }, { ...changes, label: power.name });
  },
});
