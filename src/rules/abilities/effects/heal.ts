import { OWN_POOL } from "../../ability.ts";
import { regainGrit, spend } from "../../damage/pools.ts";
import { isOneOf, POOLS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { ownPoolNamed, spendOwn } from "../own-pools.ts";
import { poolWord } from "../prices.ts";

export const heal = effect({
  fields: { amount: field.formula("3"), pool: field.name([...POOLS, OWN_POOL]) },
  gives: ["healed"],
  apply({ amount, pool }, context, exchange) {
    const { target, power } = context;
    if (amount <= 0) return { healed: 0 };
    if (pool === "grit") {
      exchange.note("healed", target, { amount });
      return { healed: regainGrit(exchange, target, amount) };
    }
    exchange.note("restored", target, { amount, pool: poolWord(pool, { ...context, actor: target }) });
    if (isOneOf(POOLS, pool)) return { healed: 0 - spend(exchange, target, pool, -amount) };
    const own = ownPoolNamed(target, power.item, pool);
    return { healed: own ? 0 - spendOwn(exchange, target, own, -amount) : 0 };
  },
});
