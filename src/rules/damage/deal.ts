import { changeOnePiece } from "../gear/stacks.ts";
import { inflict } from "../conditions/inflict.ts";
import type { Creature, CreatureId, Gear } from "../creature.ts";
import { sum, withNew } from "../modifier.ts";
import { term } from "../phrase.ts";
import type { DamageEvent, DamagePlan } from "../record/events.ts";
import type { Exchange } from "../record/exchange.ts";
import { INJURY_TYPES, isOneOf } from "../terms.ts";
import { enterConflict } from "../turns/order.ts";
import { bonuses } from "../vocabulary/bonuses.ts";
import { canSuffer, immunityToHarm, planDamage, tagsOfHarm, type Harm, type Subject } from "./plan.ts";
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
    ...(exchange.reactor && { reactor: exchange.reactor }),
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

function suffer(exchange: Exchange, harm: Harm, plan: DamagePlan, blow: Blow, injury: number): void {
  const { target, object, aim, by } = blow;
  const { type } = harm;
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

/** Lets triggers answer damage that is about to be rolled, and returns it with the bonuses that they gave. */
function announced(exchange: Exchange, harm: Harm, { by, target, object }: Blow): Harm {
  const happening = { who: by, other: target.id, tags: tagsOfHarm(harm), numbers: { damage: sum(harm.modifiers) } };
  if (harm.own) exchange.announce({ moment: "dealingDamage", ...happening });
  if (!object) exchange.announce({ moment: "damaging", ...happening });
  const dealer = harm.own && exchange.find(by);
  return dealer ? { ...harm, modifiers: withNew(harm.modifiers, bonuses(dealer, "damage", happening.tags)) } : harm;
}

/** Returns the Injury. */
export function deal(exchange: Exchange, declared: Harm, given: Blow): number {
  if (!canSuffer(given, declared.type)) return 0;
  const harm = announced(exchange, declared, given);
  const blow = { ...given, target: exchange.now(given.target) };
  const { by, target, object } = blow;
  const immunity = !object && immunityToHarm(target, harm);
  if (immunity) {
    exchange.note("immune", target, { to: term(harm.type), name: immunity.name });
    return 0;
  }
  const plan = planDamage(exchange, harm, blow, blow.hit);
  const injury = rollDamage(exchange, plan, blow, object?.name);
  enterConflict(exchange, target);
  // Harm from another is an attack, also where it needed no roll.
  if (by !== target.id) inflict(exchange, target, "ambushed", -1);
  suffer(exchange, harm, plan, blow, injury);
  if (injury > 0 && !object) {
    const tags = [...tagsOfHarm(harm), ...(isOneOf(INJURY_TYPES, harm.type) ? ["grit"] : [])];
    exchange.announce({ moment: "injures", who: by, other: target.id, tags, numbers: { injury, damage: plan.dice } });
  }
  return injury;
}
