import * as v from "valibot";
import { left } from "../../body/stats.ts";
import { loseGrit, loseResolve, regainGrit, spend } from "../../damage/pools.ts";
import { COINS, coinsOf, withCoins, type Coin } from "../../gear/money.ts";
import { LIMITS } from "../../limits.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import { oneTerm } from "../../mechanics/choice.ts";
import { say, who } from "../../phrase.ts";
import { whole } from "../../record/intent.ts";
import { POOLS, type Pool } from "../../terms.ts";
import { amount, BY_OWNER } from "./pools.ts";

interface Adjustment {
  pool: Pool;
  /** Adjusts money, in place of a Pool. */
  coin: Coin;
  /** The value to end at, whatever it is by the time that the request is served. */
  to: number;
  /** How many coins to add or take, which can be more than an `amount`. */
  gain: number;
}

/** The actor's money afterwards, in shards. */
function shardsAfter({ actor: { shards }, intent: { coin, to, gain = 0 } }: Use<Adjustment>): number {
  return coin ? withCoins(shards, coin, to ?? coinsOf(shards, coin) + gain) : shards;
}

/** A number typed into a Pool or a purse. It is no blow, so it wounds nothing, but Grit and Resolve still run out. */
export const adjust: Action<Adjustment> = {
  ...BY_OWNER,
  quiet: true,
  fields: {
    pool: v.picklist(POOLS),
    coin: v.picklist(COINS),
    to: whole(0, LIMITS.shards),
    gain: whole(-LIMITS.shards, LIMITS.shards),
  },
  choices: [
    ({ intent }) => !intent.coin && oneTerm("pool", POOLS),
    ({ intent }) => !intent.coin && intent.to === undefined && amount(-LIMITS.amount, LIMITS.amount),
  ],
  impossible(use) {
    const [shards, data] = [shardsAfter(use), { who: who(use.actor) }];
    if (shards < 0) return say("RL.Refusal.tooLittleMoney", data);
    return shards > LIMITS.shards && say("RL.Refusal.tooMuchMoney", data);
  },
  effect(use, exchange) {
    const { actor, intent } = use;
    if (intent.coin) return exchange.change(actor, (creature) => (creature.shards = shardsAfter(use)));
    const { pool = "grit", to, amount = 0 } = intent;
    const change = to === undefined ? amount : to - left(actor, pool);
    if (pool === "resolve" && change < 0) loseResolve(exchange, actor, -change);
    else if (pool !== "grit") spend(exchange, actor, pool, -change);
    else if (change < 0) loseGrit(exchange, actor, -change);
    else regainGrit(exchange, actor, change);
  },
};
