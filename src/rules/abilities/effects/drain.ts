import { OWN_POOL } from "../../ability.ts";
import { rollDamage } from "../../damage/deal.ts";
import { planDrain } from "../../damage/plan.ts";
import { loseEnergy, loseGrit, loseResolve, spend } from "../../damage/pools.ts";
import { LIMITS } from "../../limits.ts";
import { say } from "../../phrase.ts";
import { isOneOf, POOLS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { ownPoolNamed, spendOwn } from "../own-pools.ts";
import { poolWord } from "../prices.ts";

/** Damage to any Pool. Nothing reduces it, and it wounds nothing. */
export const drain = effect({
  fields: { amount: field.formula("2"), pool: field.name([...POOLS, OWN_POOL]), rolled: field.flag(true) },
  gives: ["dealt"],
  isHostile: () => true,
  sentence: (words, { rolled }) => say(`RL.Ability.Effect.drain.${rolled ? "rolled" : "text"}`, words),
  apply({ amount, pool, rolled }, context, exchange) {
    const { target, power } = context;
    if (amount <= 0 || (target.kind !== "creature" && pool !== "grit")) return { dealt: 0 };
    const to = say("RL.Card.named", { name: poolWord(pool, { ...context, actor: target }) });
    const blow = { by: power.source, target, fixed: rolled ? undefined : amount };
    const dealt = rollDamage(exchange, planDrain(Math.min(amount, LIMITS.dice), power.name, false), blow, to);
    const own = ownPoolNamed(target, power.item, pool);
    if (pool === "grit") loseGrit(exchange, target, dealt);
    else if (pool === "energy") loseEnergy(exchange, target, dealt);
    else if (pool === "resolve") loseResolve(exchange, target, dealt);
    else if (isOneOf(POOLS, pool)) spend(exchange, target, pool, dealt);
    else if (own) spendOwn(exchange, target, own, dealt);
    return { dealt };
  },
});
