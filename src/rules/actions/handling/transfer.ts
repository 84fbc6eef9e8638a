import { blankWeapon } from "../../defaults.ts";
import { dropGear, gearToTake, moveGear, spacesAround } from "../../gear/handling.ts";
import { addGear, takeGear } from "../../gear/stacks.ts";
import { freeGrips, freeLimbs, gearOf, gripLimit, grippedGear, longestReach } from "../../body/limbs.ts";
import { isAlert } from "../../conditions/tiers.ts";
import type { Creature, Gear } from "../../creature.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import { oneObject, type Choice } from "../../mechanics/choice.ts";
import type { Exchange } from "../../record/exchange.ts";
import { LIMITS } from "../../limits.ts";
import { say, who, type Phrase } from "../../phrase.ts";
import { isAmong } from "../../space/movement.ts";
import { isInEncounter } from "../../turns/order.ts";
import { isAlly, whyNotAlly } from "../allies.ts";
import { letFly, longestRange, whichAmmunition, whyCannotShoot } from "../strike/ranged.ts";
import { whyArmorStaysOn } from "./armor.ts";
import { limbsFor, somethingGripped, takeGrip } from "./grip.ts";
import { whole } from "../../record/intent.ts";

interface Money {
  shards: number;
}

const MONEY = { shards: whole(0, LIMITS.shards) };

/** Money alone can change hands, with no object. */
const objectOrMoney = ({ intent }: Use<Money>, gear: Gear[], shards: number, none: Phrase): Choice | false =>
  (gear.length > 0 || shards === 0 || !!intent.object) && oneObject(gear, intent.shards ? undefined : none);

const howMany = ({ object: { quantity }, intent: { amount = 1 } }: Use): Choice | false =>
  (quantity > 1 || amount !== 1) && {
    kind: "number",
    field: "amount",
    label: say("RL.Choice.quantity"),
    least: 1,
    most: Math.min(quantity, LIMITS.amount),
  };

/** `usual` is the sum suggested when there is nothing but money. */
function howManyShards({ intent, object }: Use<Money>, there: number, to: Creature, usual: number): Choice | false {
  const most = Math.min(there, LIMITS.shards - to.shards);
  const bounds = object.id ? { least: 0, most } : { least: 1, most, initial: Math.min(usual, most), asks: true };
  return (there > 0 || !!intent.shards) && { kind: "number", field: "shards", ...bounds };
}

export function moveShards(exchange: Exchange, from: Creature, to: Creature, shards = 0): void {
  if (shards === 0) return;
  exchange.change(from, (creature) => (creature.shards -= shards));
  exchange.change(to, (creature) => (creature.shards += shards));
}

function handOver(exchange: Exchange, from: Creature, to: Creature, shards = 0): void {
  moveShards(exchange, from, to, shards);
  if (shards > 0) exchange.note("shards", to, { shards, from: who(from) });
}

const whyTooFarToDrop = ({ world, actor, object, intent: { space } }: Use) =>
  !!space &&
  !!actor.place &&
  !isAmong(world, space, spacesAround(world, actor)) &&
  say("RL.Refusal.dropTooFar", { who: who(actor), name: object.name });

export const drop: Action = {
  cost: "free",
  choices: [
    ({ actor }) =>
      oneObject(
        gearOf(actor).toSorted((a, b) => b.grip.length - a.grip.length),
        say("RL.Refusal.nothingCarried"),
      ),
    howMany,
  ],
  overrulable: (use) => whyArmorStaysOn(use) || whyTooFarToDrop(use),
  effect({ actor, object, intent: { amount, space } }, exchange) {
    const count = amount ?? (object.grip.length > 0 ? 1 : object.quantity);
    dropGear(exchange, actor, object, { count, at: space });
  },
};

function lootOf(other: Creature, { world, actor }: Pick<Use, "world" | "actor">) {
  const unguarded = other.id !== actor.id && !isAlert(world, other);
  return { gear: gearToTake(other, unguarded), shards: unguarded ? other.shards : 0 };
}

const whyNoLimbToSpare = ({ world, actor }: Use) =>
  isInEncounter(world, actor) && freeLimbs(world, actor).length === 0 && say("RL.Refusal.noFreeLimb");

export const pickUp: Action<Money> = {
  cost: "minor",
  target: "anything",
  onSelf: true,
  suits(other, use) {
    const { gear, shards } = lootOf(other, use);
    return gear.length + shards > 0;
  },
  range: ({ actor }) => longestReach(actor),
  fields: MONEY,
  choices: [
    (use) => {
      const { gear, shards } = lootOf(use.target, use);
      return objectOrMoney(use, gear, shards, say("RL.Refusal.nothingThere"));
    },
    howMany,
    (use) => howManyShards(use, lootOf(use.target, use).shards, use.actor, Infinity),
  ],
  overrulable: (use) => whyArmorStaysOn(use) || whyNoLimbToSpare(use),
  effect({ world, actor, target, object, intent }, exchange) {
    handOver(exchange, target, actor, intent.shards);
    const taken = takeGear(exchange, target, object, intent.amount ?? object.quantity);
    if (!taken) return;
    const id = addGear(exchange, actor, taken);
    const gear = exchange.now(actor).gear[id] ?? taken;
    exchange.note("picksUp", actor, { name: gear.name });
    const limbs = limbsFor(actor, gear, freeGrips(world, actor));
    const ready = isInEncounter(world, actor) && (gear.weapon || gear.guard) && gear.grip.length === 0;
    const manageable = limbs.length > 0 && gear.bulk <= gripLimit(actor, limbs.length);
    if (ready && manageable) takeGrip(exchange, actor, gear, limbs);
  },
};

export const give: Action<Money> = {
  cost: "minor",
  target: "anything",
  suits: isAlly,
  asksForTarget: true,
  // Between fights, nobody counts the steps across the camp.
  range: ({ world, actor }) => (isInEncounter(world, actor) ? longestReach(actor) : Infinity),
  fields: MONEY,
  choices: [
    (use) => objectOrMoney(use, gearOf(use.actor), use.actor.shards, say("RL.Refusal.nothingCarried")),
    howMany,
    (use) => howManyShards(use, use.actor.shards, use.target, 1),
  ],
  overrulable: (use) =>
    whyArmorStaysOn(use) || (isAlert(use.world, use.target) && isInEncounter(use.world, use.target) && whyNotAlly(use)),
  effect({ actor, target, object, intent }, exchange) {
    handOver(exchange, actor, target, intent.shards);
    if (!object.id) return;
    moveGear(exchange, actor, target, object, intent.amount);
    exchange.note("gives", actor, { name: object.name, to: who(target) });
  },
};

/** Anything Gripped can be tossed, as if it had a range of 1. */
function asMissile(use: Use): Use {
  const { id, name, weapon } = use.object;
  return {
    ...use,
    wield: { ...use.wield, id, name, gear: use.object, weapon: weapon?.range ? weapon : blankWeapon() },
  };
}

/** A Ranged Strike at a space for no damage, which is no attack and needs no roll. */
export const launch: Action = {
  cost: "major",
  target: "space",
  range: (use) => longestRange(asMissile(use).wield.weapon),
  choices: [somethingGripped, (use) => whichAmmunition(asMissile(use))],
  overrulableForActor: ({ actor }) =>
    grippedGear(actor).length === 0 && say("RL.Refusal.nothingGripped", { who: who(actor) }),
  overrulable: (use) => whyCannotShoot(asMissile(use)),
  effect: (use, exchange) => letFly(asMissile(use), exchange, true),
};
