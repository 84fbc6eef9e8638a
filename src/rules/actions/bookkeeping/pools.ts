import * as v from "valibot";
import { partsOf } from "../../body/anatomy.ts";
import { deal } from "../../damage/deal.ts";
import { plainHarm } from "../../damage/plan.ts";
import { heal as restoreGrit } from "../../damage/pools.ts";
import type { Action } from "../../mechanics/action.ts";
import { named, oneTerm, type Choice } from "../../mechanics/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say } from "../../phrase.ts";
import { DAMAGE_TYPES, type DamageType } from "../../terms.ts";
import { flag } from "../../record/intent.ts";

export const BY_OWNER = { cost: "free", bookkeeping: "owner", solo: true } as const;

export const amount = (least: number, most: number): Choice => ({
  kind: "number",
  field: "amount",
  least,
  most,
  initial: 1,
  asks: true,
});

/** Damage that is applied by hand, to the actor itself. */
export const harm: Action<{ type: DamageType; rolled: boolean }> = {
  ...BY_OWNER,
  fields: { type: v.picklist(DAMAGE_TYPES), rolled: flag },
  choices: [
    ({ intent }) => amount(0, intent.rolled ? LIMITS.dice : LIMITS.amount),
    () => ({ ...oneTerm("type", DAMAGE_TYPES), asks: false }),
    () => ({ kind: "flag", field: "rolled" }),
    ({ actor }) => ({ kind: "one", field: "part", label: say("RL.Choice.struck"), options: named(partsOf(actor)) }),
  ],
  effect({ actor, intent: { amount = 0, type = "physical", rolled, part = "" } }, exchange) {
    const struck = actor.parts[part];
    const blow = {
      by: actor.id,
      target: actor,
      aim: struck && { part: struck, margin: 0 },
      fixed: rolled ? undefined : amount,
    };
    deal(exchange, plainHarm(type, amount), blow);
  },
};

export const heal: Action = {
  ...BY_OWNER,
  choices: [() => amount(0, LIMITS.amount)],
  effect: ({ actor, intent }, exchange) => restoreGrit(exchange, actor, intent.amount ?? 0),
};
