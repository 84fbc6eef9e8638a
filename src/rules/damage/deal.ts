import { changeOnePiece } from "../gear/stacks.ts";
import { inflict } from "../conditions/inflict.ts";
import type { Creature, CreatureId, Gear } from "../creature.ts";
import type { DamageEvent, DamagePlan } from "../record/events.ts";
import type { Exchange } from "../record/exchange.ts";
import { INJURY_TYPES, isOneOf } from "../terms.ts";
import { enterConflict } from "../turns/order.ts";
import { canSuffer, planDamage, type Harm, type Subject } from "./plan.ts";
import { loseGrit } from "./pools.ts";
import { injureSeriously } from "./wounds.ts";

interface Blow extends Subject {
  by: CreatureId;
  trauma?: boolean | undefined;
  hit?: { margin: number; twelves: number };
  /** Injury that is given by hand, with no roll. */
  fixed?: number | undefined;
}

/** Rolls damage dice, records them, and returns the Injury. */
export function rollDamage(exchange: Exchange, plan: DamagePlan, blow: Blow, to: DamageEvent["to"] = ""): number {
  const { by, target, fixed } = blow;
  const { key, faces } = exchange.draw("damage", by, fixed === undefined ? plan.dice : 0);
  const rolled = faces.filter((face) => face >= plan.needs).length;
  const injury = exchange.ruling("injury", key).at(-1)?.value ?? fixed ?? rolled;
  exchange.events.push({
    ...plan,
    type: "damage",
    damageType: plan.type,
    key,
    by,
    target: target.id,
    to,
    faces,
    injury,
  });
  return injury;
}

function damageGear(exchange: Exchange, owner: Creature, gear: Gear, amount: number): void {
  const injury = Math.min(gear.grit, gear.injury + amount);
  if (injury === gear.injury) return;
  if (injury === gear.grit) exchange.note("gearBreaks", owner, { name: gear.name });
  changeOnePiece(exchange, owner, gear, { injury });
}

export function deal(exchange: Exchange, harm: Harm, blow: Blow): void {
  const { object, aim, by } = blow;
  const { type } = harm;
  const target = exchange.now(blow.target);
  if (!canSuffer(blow, type)) return;
  const plan = planDamage(exchange, harm, { ...blow, target }, blow.hit);
  const injury = rollDamage(exchange, plan, blow, object?.name);
  enterConflict(exchange, target);
  if (!isOneOf(INJURY_TYPES, type)) return inflict(exchange, target, type, injury, by === target.id ? undefined : by);
  if (object) return damageGear(exchange, target, object, injury);
  if (plan.threshold !== null && injury > plan.threshold) {
    const chopping = harm.strike?.strikeType === "chopping";
    injureSeriously(exchange, target, {
      tiers: injury - plan.threshold,
      aimedAt: aim?.part,
      trauma: blow.trauma ?? false,
      chopping,
    });
  }
  loseGrit(exchange, target, injury);
}
