/** How a field takes a change that was worked out when it had another value. */
import { aged } from "../conditions/expiry.ts";
import { replaces } from "../conditions/inflict.ts";
import type { CreatureId, Effect, Grab, SharedGrip } from "../creature.ts";
import { isSame } from "../record/changes.ts";

interface Step<Value> {
  before: Value;
  after: Value;
}

/** Takes each of `others` out of a list once. */
function without<Item>(list: Item[], others: Item[], isAlike: (a: Item, b: Item) => boolean = isSame): Item[] {
  return others.reduce((rest, other) => {
    const exact = rest.findIndex((item) => isSame(item, other));
    const at = exact >= 0 ? exact : rest.findIndex((item) => isAlike(item, other));
    return at < 0 ? rest : rest.toSpliced(at, 1);
  }, list);
}

export function mergeSharedGrips(now: SharedGrip[], { before, after }: Step<SharedGrip[]>): SharedGrip[] {
  return [...without(now, without(before, after)), ...without(without(after, before), now)];
}

/** An effect counts as it would stand today: older by the turns that its source has begun since, or over. */
export function mergeEffects(
  now: Effect[],
  step: Step<Effect[]>,
  turnsSince: (source: CreatureId) => number,
): Effect[] {
  const today = (effects: Effect[]) =>
    effects.map((effect) => aged(effect, turnsSince(effect.source))).filter(({ rounds }) => rounds > 0);
  const [before, after] = [today(step.before), today(step.after)];
  if (isSame(now, before)) return after;
  const kept = without(now, without(before, after), (a, b) => isSame({ ...a, rounds: 0 }, { ...b, rounds: 0 }));
  const hasRoom = (effect: Effect) => !kept.some((other) => replaces(effect, other));
  return [...kept, ...without(after, before).filter(hasRoom)];
}

/** A Grab that lasted through the change gains or loses Tiers. A limb that has another by now keeps that one. */
export function mergeGrabs(now: Grab[], { before, after }: Step<Grab[]>): Grab[] {
  const find = (grabs: Grab[], { limb, held }: Grab) => grabs.find((grab) => grab.limb === limb && grab.held === held);
  const kept = now.flatMap((grab) => {
    const [was, is] = [find(before, grab), find(after, grab)];
    if (!was || !is) return was ? [] : grab;
    const moved = (amount: "tier" | "strangled") => Math.max(0, grab[amount] + is[amount] - was[amount]);
    return { ...(isSame(was, is) ? grab : is), tier: moved("tier"), strangled: moved("strangled") };
  });
  const made = after.filter((grab) => !find(before, grab) && !kept.some(({ limb }) => limb === grab.limb));
  return [...kept, ...made];
}
