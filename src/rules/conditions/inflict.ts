import type { Creature, Effect } from "../creature.ts";
import type { Exchange } from "../exchange/exchange.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../modifier.ts";
import { term } from "../phrase.ts";
import { AFFLICTIONS, EMOTIONS, isOneOf, PLAIN_CONDITIONS, type StoredCondition } from "../terms.ts";

/** Adds Tiers of a condition, or takes them away. `concerning` is whom an emotion or a Focus is about. */
export function inflict(
  exchange: Exchange,
  target: Creature,
  condition: StoredCondition,
  tiers: number,
  concerning?: string,
): void {
  const before = exchange.now(target).conditions[condition];
  const plain = isOneOf(PLAIN_CONDITIONS, condition);
  const tier = clamp(before + tiers, 0, plain ? 1 : LIMITS.tier);
  if (target.kind !== "creature") return;
  exchange.change(target, (creature) => {
    creature.conditions[condition] = tier;
    if (tier === 0 && isOneOf(AFFLICTIONS, condition)) creature.failures[condition] = 0;
    if (!isOneOf([...EMOTIONS, "focused"], condition)) return;
    if (tier === 0 || (tiers > 0 && concerning !== undefined))
      creature.concerns[condition] = tier > 0 ? (concerning ?? "") : "";
  });
  if (tier === before) return;
  const key = tier === 0 ? "conditionEnds" : plain ? "conditionStarts" : "conditionTier";
  exchange.note(key, target, { condition: term(condition), tier });
}

export const cure = (exchange: Exchange, target: Creature, condition: StoredCondition): void =>
  inflict(exchange, target, condition, -LIMITS.tier);

/** Starts an effect, which takes the place of an earlier one of its kind. Conditions add up instead. */
export function startEffect(
  exchange: Exchange,
  target: Creature,
  effect: Pick<Effect, "kind" | "source"> & Partial<Effect>,
): void {
  if (target.kind !== "creature") return;
  exchange.change(target, (creature) => {
    const others = creature.effects.filter(({ kind }) => kind === "condition" || kind !== effect.kind);
    creature.effects = [...others, { rounds: 1, value: 0, condition: "", ...effect }];
  });
}

/** A condition that lasts some rounds of its source, or with 0 rounds until it is removed. */
export function inflictFor(
  exchange: Exchange,
  target: Creature,
  effect: Omit<Effect, "kind"> & { condition: StoredCondition },
): void {
  const { condition, value, rounds, source } = effect;
  if (rounds === 0 || value <= 0)
    return inflict(exchange, target, condition, value, source === target.id ? undefined : source);
  startEffect(exchange, target, { kind: "condition", ...effect });
  exchange.note("conditionFor", target, { condition: term(condition), tier: value, rounds });
}
