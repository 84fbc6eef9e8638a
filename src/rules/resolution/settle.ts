import { cure } from "../conditions/inflict.ts";
import { hasCondition, isFallen } from "../conditions/tiers.ts";
import type { Creature, CreatureId, Grab, SharedGrip } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { who } from "../phrase.ts";
import { relocate, throwRider } from "../space/movement.ts";
import { areWithin, distanceBetween, groundUnder } from "../space/range.ts";
import { withTies, type World } from "../record/world.ts";
import { partWith } from "../body/anatomy.ts";
import { settleGear, settlePile } from "../gear/settle.ts";
import { changeGear } from "../gear/stacks.ts";
import { dropEverythingGripped, dropGear } from "../gear/handling.ts";
import { gripLimit, grippedGear, longestReach, reachOf } from "../body/limbs.ts";
import { FULL_SEAT, isShared, mountOf, ridersOf, seatFilled, seatOf } from "../body/ties.ts";

const canGrip = (creature: Creature, id: string): boolean => {
  const limb = creature.parts[id];
  return limb !== undefined && partWith(creature, limb, "grip") !== undefined;
};

function settleFall(exchange: Exchange, creature: Creature): void {
  const fallen = isFallen(exchange, creature);
  if (fallen) dropEverythingGripped(exchange, creature);
  const wingLost = Object.values(creature.parts).some(({ kind, severed }) => kind === "wing" && severed);
  if (hasCondition(creature, "flying") && (fallen || wingLost || hasCondition(creature, "prone"))) {
    if (!creature.mount) relocate(exchange, creature, groundUnder(exchange, creature) ?? {});
    cure(exchange, creature, "flying");
    exchange.note("grounded", creature);
  }
}

function settleGrips(exchange: Exchange, creature: Creature): void {
  const taken = new Set(creature.grabs.map(({ limb }) => limb));
  for (const gear of grippedGear(creature)) {
    const grip = gear.grip.filter((id) => canGrip(creature, id) && !taken.has(id));
    for (const id of grip) taken.add(id);
    const leftAlone = isShared(exchange.base, creature, gear) && !isShared(exchange, creature, gear);
    if (grip.length === gear.grip.length && !leftAlone) continue;
    if (grip.length === 0 || gear.bulk > gripLimit(creature, grip.length)) dropGear(exchange, creature, gear);
    else if (grip.length < gear.grip.length) changeGear(exchange, creature, gear, { grip });
  }
}

function grabLasts(world: World, holder: Creature, grab: Grab): boolean {
  const [held, limb] = [world.find(grab.held), holder.parts[grab.limb]];
  if (!held || !limb || grab.tier <= 0 || isFallen(world, holder)) return false;
  if (!partWith(holder, limb, "grab") && !partWith(holder, limb, "grip")) return false;
  if (grab.caught && held.parts[grab.caught]?.severed !== false) return false;
  return areWithin(world, holder, held, reachOf(holder, limb));
}

function sharedGripLasts(world: World, helper: Creature, { owner: id, gear, limbs }: SharedGrip): boolean {
  const owner = world.find(id);
  if (!owner?.gear[gear]?.grip.length || isFallen(world, helper)) return false;
  const taken = [...helper.grabs.map(({ limb }) => limb), ...grippedGear(helper).flatMap(({ grip }) => grip)];
  if (!limbs.every((limb) => canGrip(helper, limb) && !taken.includes(limb))) return false;
  return areWithin(world, helper, owner, Math.max(1, longestReach(helper)));
}

function settleHolds(exchange: Exchange, creature: Creature): void {
  const grabs = creature.grabs.filter((grab) => grabLasts(exchange, creature, grab));
  const sharedGrips = creature.sharedGrips.filter((grip) => sharedGripLasts(exchange, creature, grip));
  if (grabs.length < creature.grabs.length) exchange.change(creature, (holder) => (holder.grabs = grabs));
  for (const { held } of creature.grabs.filter((grab) => !grabs.includes(grab))) {
    exchange.note("grabEnds", creature, { held: who({ id: held }) });
  }
  if (sharedGrips.length === creature.sharedGrips.length) return;
  exchange.change(creature, (helper) => (helper.sharedGrips = sharedGrips));
  exchange.note("gripEnds", creature);
}

function settleRide(exchange: Exchange, rider: Creature): void {
  if (!rider.mount) return;
  const mount = mountOf(exchange, rider);
  const seated = mount && !mount.mount && rider.size <= (seatOf(mount) ?? -Infinity);
  const together = mount && !distanceBetween(exchange, { ...rider, mount: "" }, mount);
  if (!seated || !together || seatFilled(mount, ridersOf(exchange, mount)) > FULL_SEAT) {
    exchange.change(rider, (creature) => (creature.mount = ""));
    exchange.note("dismounts", rider);
  } else if ([rider, mount].some((one) => isFallen(exchange, one) || hasCondition(one, "prone"))) {
    throwRider(exchange, rider);
  }
}

const STEPS = [settleFall, settleRide, settleHolds, settleGear, settleGrips, settlePile];

/** Ends every Grip, Grab, ride and pile that can no longer last, so that no action has to remember to. */
export function settle(exchange: Exchange, also: CreatureId[] = []): void {
  let noted: number;
  do {
    noted = exchange.events.length;
    for (const id of withTies([...also, ...exchange.changed.keys()], exchange, exchange.base)) {
      for (const step of STEPS) {
        const creature = exchange.find(id);
        if (creature) step(exchange, creature);
      }
    }
  } while (exchange.events.length > noted);
}
