import { grabbingLimbs, grippedGear } from "../body/limbs.ts";
import { left, stat } from "../body/stats.ts";
import { hasCondition } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import { knockOut, loseEnergy, wake } from "../damage/pools.ts";
import { changeGear } from "../gear/stacks.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../modifier.ts";
import { changesOf, setValue, valueAt, type Change } from "../record/changes.ts";
import { Exchange, type Inputs } from "../record/exchange.ts";
import { settle } from "../resolution/settle.ts";
import { isOneOf, PLAIN_CONDITIONS, POOLS } from "../terms.ts";
import type { Carrier } from "./carrier.ts";

function mostAt(creature: Creature, [field, key = "", detail]: string[]): number {
  if (field === "spent" && isOneOf(POOLS, key)) return stat(creature, key);
  if (field === "conditions") return isOneOf(PLAIN_CONDITIONS, key) ? 1 : LIMITS.tier;
  if (field === "gear" && detail === "injury") return creature.gear[key]?.grit ?? 0;
  return field === "parts" ? LIMITS.tier : Infinity;
}

function keepInBounds(exchange: Exchange, { creature: id, path }: Change): void {
  const creature = exchange.find(id);
  const value = creature && valueAt(creature, path);
  if (!creature || typeof value !== "number") return;
  exchange.change(creature, (editable) => setValue(editable, path, clamp(value, 0, mostAt(creature, path))));
}

/** Injury that comes or goes late still knocks a creature out, or spares it. */
function followGrit(exchange: Exchange, carrier: Carrier, id: string): void {
  const [before, after] = [carrier.base.find(id), carrier.find(id)];
  if (!before || after?.kind !== "creature") return;
  const isOut = hasCondition(after, "unconscious");
  if (left(after, "grit") > 0) {
    if (isOut && (left(before, "grit") === 0 || !hasCondition(before, "unconscious"))) wake(exchange, after);
    return;
  }
  if (!isOut) knockOut(exchange, after);
  loseEnergy(exchange, after, Math.max(0, after.spent.grit - stat(after, "grit")));
}

/** Gear that comes back to a limb which has another task by now is stowed, and not dropped. Nor is it ever kept in two ways. */
function stowIfBusy(exchange: Exchange, { creature: id, path: [, piece = ""] }: Change): void {
  const creature = exchange.find(id);
  const gear = creature?.gear[piece];
  if (!creature || !gear) return;
  const others = grippedGear(creature).filter((other) => other !== gear);
  const busy = [...grabbingLimbs(creature), ...others.flatMap(({ grip }) => grip)];
  if (gear.dropped) changeGear(exchange, creature, gear, { grip: [], worn: false });
  else if (gear.worn || gear.grip.some((limb) => busy.includes(limb)))
    changeGear(exchange, creature, gear, { grip: [] });
}

/** Nobody rolls for what follows from a correction, such as a fall, so the faces are spread evenly over the die. */
const evenDice: Inputs["dice"] = ({ count, sides }) =>
  Array.from({ length: count }, (_, index) => Math.ceil(((index + 0.5) * sides) / count));

/** What follows today from the deeds that were carried into a world: bounds, knockouts, and Grips that cannot last. */
export function knockOnOf(carrier: Carrier, newId: Inputs["newId"]): Exchange {
  const exchange = new Exchange(carrier, { dice: evenDice, newId });
  for (const change of carrier.drifted) keepInBounds(exchange, change);
  const hurt = carrier.drifted.filter(({ path }) => path.join() === "spent,grit");
  for (const id of new Set(hurt.map(({ creature }) => creature))) followGrit(exchange, carrier, id);
  for (const change of changesOf(carrier)) if (change.path[0] === "gear") stowIfBusy(exchange, change);
  settle(exchange, [...carrier.changed.keys()]);
  return exchange;
}
