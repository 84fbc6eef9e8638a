import type { Creature, Effect } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../modifier.ts";
import { counted, term } from "../phrase.ts";
import { AFFLICTIONS, CONCERNS, isOneOf, PLAIN_CONDITIONS, type StoredCondition } from "../terms.ts";
import { endEffects } from "./expiry.ts";

/** Adds Tiers of a condition, or takes them away. `concerning` is whom an emotion or a Focus is about. */
export function inflict(
  exchange: Exchange,
  target: Creature,
  condition: StoredCondition,
  tiers: number,
  concerning?: string,
): void {
  if (target.kind !== "creature" || tiers === 0) return;
  const { conditions } = exchange.now(target);
  const before = conditions[condition];
  // Exhausted sets a floor under Fatigued, and new Tiers are added to that floor.
  const start = condition === "fatigued" && tiers > 0 ? Math.max(before, conditions.exhausted) : before;
  const plain = isOneOf(PLAIN_CONDITIONS, condition);
  const tier = clamp(start + tiers, 0, plain ? 1 : LIMITS.tier);
  exchange.change(target, (creature) => {
    creature.conditions[condition] = tier;
    if (tier === 0 && isOneOf(AFFLICTIONS, condition)) creature.failures[condition] = 0;
    if (!isOneOf(CONCERNS, condition)) return;
    if (tier === 0) creature.concerns[condition] = "";
    else if (tiers > 0 && concerning !== undefined) creature.concerns[condition] = concerning;
  });
  if (tier === before) return;
  const key = tier === 0 ? "conditionEnds" : plain ? "conditionStarts" : "conditionTier";
  exchange.note(key, target, { condition: term(condition), tier });
}

/** Ends a condition, also where it was to last some rounds. */
export function cure(exchange: Exchange, target: Creature, condition: StoredCondition): void {
  endEffects(exchange, target, (effect) => effect.condition === condition);
  inflict(exchange, target, condition, -LIMITS.tier);
}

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
  if (target.kind !== "creature") return;
  const concerning = source === target.id ? undefined : source;
  if (rounds === 0 || value <= 0) return inflict(exchange, target, condition, value, concerning);
  if (concerning && isOneOf(CONCERNS, condition)) {
    exchange.change(target, ({ concerns }) => (concerns[condition] = concerning));
  }
  startEffect(exchange, target, { kind: "condition", ...effect });
  exchange.note("conditionFor", target, { condition: term(condition), tier: value, rounds: counted("round", rounds) });
}
