import { wornGear, whyCannotWear } from "../body/worn.ts";
import type { Creature } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { changeGear } from "./stacks.ts";

/** Takes off what can no longer be worn, and lets go of a stack that has run out. */
export function settleGear(exchange: Exchange, creature: Creature): void {
  for (const gear of Object.values(creature.gear).filter(({ worn, grip }) => worn || grip.length > 0)) {
    if (gear.quantity === 0) changeGear(exchange, creature, gear, { worn: false, grip: [] });
    else if (gear.worn && !wornGear(creature).includes(gear)) {
      changeGear(exchange, creature, gear, { worn: false });
      const reason = whyCannotWear(creature, gear, wornGear(creature));
      if (reason) exchange.note("comesOff", creature, { name: gear.name, reason });
    }
  }
}

export function settlePile(exchange: Exchange, pile: Creature): void {
  const empty = pile.kind === "pile" && Object.keys(pile.gear).length === 0 && pile.shards === 0;
  if (empty && pile.place) exchange.change(pile, (gone) => (gone.place = null));
}
