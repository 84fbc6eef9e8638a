import * as v from "valibot";
import { inflictFor } from "../../conditions/inflict.ts";
import type { Action } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say, term } from "../../phrase.ts";
import { isOneOf, STORED_CONDITIONS } from "../../terms.ts";
import { endEffects } from "../../conditions/expiry.ts";
import { amount, BY_OWNER } from "./pools.ts";
import { whole } from "../../record/intent.ts";
import { addTiers, MODULE_CONDITIONS } from "../../abilities/module-conditions.ts";

const conditionIds = (): string[] => [...STORED_CONDITIONS, ...MODULE_CONDITIONS.keys()];

export const condition: Action<{ condition: string; rounds: number }> = {
  ...BY_OWNER,
  fields: { condition: v.lazy(() => v.picklist(conditionIds())), rounds: whole(0, LIMITS.amount) },
  choices: [
    () => oneTerm("condition", conditionIds(), (id) => MODULE_CONDITIONS.get(id)?.name ?? term(id)),
    () => ({ ...amount(-LIMITS.tier, LIMITS.tier), label: say("RL.Choice.tiers") }),
    () => ({ kind: "number", field: "rounds", least: 0, most: LIMITS.amount }),
  ],
  effect({ actor, intent: { condition = "prone", amount = 1, rounds = 0 } }, exchange) {
    const added = MODULE_CONDITIONS.get(condition);
    if (added) return addTiers(exchange, actor, added, { tiers: amount, rounds, source: actor.id });
    if (!isOneOf(STORED_CONDITIONS, condition)) return;
    if (actor.conditions[condition] + amount < 0)
      endEffects(exchange, actor, (effect) => effect.condition === condition);
    inflictFor(exchange, actor, { condition, value: amount, rounds, source: actor.id });
  },
};
