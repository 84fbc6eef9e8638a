import { blankPile } from "../defaults.ts";
import type { Creature, Gear, Place } from "../creature.ts";
import { isSame } from "../record/changes.ts";
import type { Exchange } from "../record/exchange.ts";
import type { Space } from "../board.ts";
import { groundUnder, occupantsOf, spaceExtent } from "../space/range.ts";
import { gearOf, grippedGear } from "../body/limbs.ts";
import { moverOf } from "../body/ties.ts";

const LOOSE = { grip: [], worn: false, secured: false, dropped: false, lostBy: "" } satisfies Partial<Gear>;

/** Takes pieces off a stack; the Gripped or worn one goes first. */
export function takeGear(exchange: Exchange, owner: Creature, { id }: Gear, count: number): Gear | undefined {
  const gear = exchange.now(owner).gear[id];
  if (!gear) return undefined;
  const quantity = Math.min(count, gear.quantity);
  exchange.change(owner, (creature) => {
    if (quantity === gear.quantity) Reflect.deleteProperty(creature.gear, id);
    else creature.gear[id] = { ...gear, quantity: gear.quantity - quantity, grip: [], worn: false };
  });
  return { ...gear, ...LOOSE, quantity };
}

const isAlike = (a: Gear, b: Gear): boolean =>
  isSame({ ...a, id: "", quantity: 0, grip: [], secured: false }, { ...b, id: "", quantity: 0, grip: [] });

/** Adds gear, to a stack of its like if there is one, and returns the id that it has there. */
export function addGear(exchange: Exchange, owner: Creature, gear: Gear): string {
  const stack = Object.values(exchange.now(owner).gear).find((other) => isAlike(other, gear));
  // Copies of one creature share their items' ids, so gear that changes hands needs a new one.
  const id = stack?.id ?? exchange.inputs.newId("gear");
  exchange.change(owner, (creature) => {
    creature.gear[id] = stack ? { ...stack, quantity: stack.quantity + gear.quantity } : { ...gear, id };
  });
  return id;
}

export function moveGear(exchange: Exchange, from: Creature, to: Creature, gear: Gear, count = gear.quantity): void {
  const taken = takeGear(exchange, from, gear, count);
  if (taken) addGear(exchange, to, taken);
}

function pileAt(exchange: Exchange, place: Place): Creature {
  const found = occupantsOf(exchange, spaceExtent(place.at, place.elevation)).find(({ kind }) => kind === "pile");
  const pile = found ?? { ...blankPile(exchange.inputs.newId("pile")), place };
  exchange.put(pile);
  return pile;
}

interface Fall {
  count?: number;
  /** Left out, it falls at its owner's feet. */
  at?: Space | undefined;
  elevation?: number;
}

export function dropGear(exchange: Exchange, owner: Creature, gear: Gear, fall: Fall = {}): void {
  const taken = takeGear(exchange, owner, gear, fall.count ?? 1);
  if (!taken) return;
  const bearer = moverOf(exchange, exchange.now(owner));
  const at = bearer.place && (fall.at ?? bearer.place.at);
  const holder = at ? pileAt(exchange, { at, elevation: fall.elevation ?? groundUnder(bearer) }) : owner;
  addGear(exchange, holder, { ...taken, lostBy: owner.id, dropped: !at });
  exchange.note("falls", owner, { name: gear.name });
}

export function dropEverythingGripped(exchange: Exchange, creature: Creature): void {
  for (const gear of grippedGear(exchange.now(creature))) dropGear(exchange, creature, gear);
}

export function changeGear(exchange: Exchange, owner: Creature, { id }: Gear, fields: Partial<Gear>): void {
  exchange.change(owner, ({ gear }) => gear[id] && Object.assign(gear[id], fields));
}

/** What can be picked up from someone: all that a pile or the fallen have, and what lies at anyone's feet. */
export function gearToTake(creature: Creature, unguarded: boolean): Gear[] {
  const dropped = Object.values(creature.gear).filter((gear) => gear.dropped);
  return unguarded ? [...dropped, ...gearOf(creature)] : dropped;
}
