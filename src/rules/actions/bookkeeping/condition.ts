import * as v from "valibot";
import { inflictFor } from "../../conditions/inflict.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say } from "../../phrase.ts";
import { STORED_CONDITIONS, type StoredCondition } from "../../terms.ts";
import { endEffects } from "../../conditions/expiry.ts";
import { amount, BY_OWNER } from "./pools.ts";
import { whole } from "../../record/intent.ts";

export const condition: Action<{ condition: StoredCondition; rounds: number }> = {
  ...BY_OWNER,
  fields: { condition: v.picklist(STORED_CONDITIONS), rounds: whole(0, LIMITS.amount) },
  choices: [
    () => oneTerm("condition", STORED_CONDITIONS),
    () => ({ ...amount(-LIMITS.tier, LIMITS.tier), label: say("RL.Choice.tiers") }),
    () => ({ kind: "number", field: "rounds", least: 0, most: LIMITS.amount }),
  ],
  effect({ actor, intent: { condition = "prone", amount = 1, rounds = 0 } }, exchange) {
    if (actor.conditions[condition] + amount < 0)
      endEffects(exchange, actor, (effect) => effect.condition === condition);
    inflictFor(exchange, actor, { condition, value: amount, rounds, source: actor.id });
  },
};
