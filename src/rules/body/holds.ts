import type { Creature, Grab } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../modifier.ts";
import { who } from "../phrase.ts";

export function startGrab(
  exchange: Exchange,
  holder: Creature,
  held: Creature,
  grab: Pick<Grab, "limb" | "tier"> & Partial<Grab>,
): void {
  exchange.change(holder, ({ grabs }) =>
    grabs.push({ held: held.id, weapon: "", caught: "", strangled: 0, willing: false, ...grab }),
  );
  const data = {
    held: who(held),
    limb: ((grab.weapon && holder.gear[grab.weapon]) || holder.parts[grab.limb])?.name ?? "",
    part: (grab.caught && held.parts[grab.caught]?.name) ?? "",
  };
  exchange.note(grab.caught ? "grabsPart" : "grabs", holder, data);
}

/** Tightens or loosens the Grab of one limb. At Tier 0 it ends as the exchange settles. */
export function shiftGrab(exchange: Exchange, holder: Creature, limb: string, tiers: number, strangled = 0): void {
  const grab = exchange.now(holder).grabs.find((one) => one.limb === limb);
  if (!grab) return;
  const tier = clamp(grab.tier + tiers, 0, LIMITS.tier);
  const shifted = { ...grab, tier, strangled: Math.min(LIMITS.tier, grab.strangled + strangled), willing: false };
  exchange.change(
    holder,
    (creature) => (creature.grabs = creature.grabs.map((one) => (one.limb === limb ? shifted : one))),
  );
  if (tier > 0)
    exchange.note(strangled ? "strangles" : "grabTier", holder, {
      held: who({ id: grab.held }),
      tier,
      strangled: shifted.strangled,
    });
}
