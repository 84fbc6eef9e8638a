import { strikeTypesOf, whyUnready, wieldsFor, type Wield } from "../body/wield.ts";
import type { Weapon } from "../creature.ts";
import { modifier, type Modifier } from "../modifier.ts";
import { say, term } from "../phrase.ts";
import type { Action, Use } from "./action.ts";
import type { Choice } from "./choice.ts";

/** A Gripped weapon that is made for the action. */
export const isMadeFor = ({ trait }: Action, { gear, weapon }: Wield): boolean =>
  !!trait && !!gear && gear.grip.length > 0 && weapon.traits.includes(trait);

/** An action that uses nothing, as Demoralize does, gains from any such weapon that is ready. */
export function traitBonus({ world, action, actor, wield }: Use): Modifier[] {
  if (!action.trait) return [];
  const inHand = () => [...wieldsFor(actor, "melee"), ...wieldsFor(actor, "ranged")];
  const wields = action.uses ? [wield] : inHand().filter((one) => !whyUnready(world, actor, one));
  const weapon = wields.find((one) => isMadeFor(action, one));
  if (!weapon) return [];
  return [modifier("trait", 1, { label: say("RL.Modifier.trait", { name: weapon.name, trait: term(action.trait) }) })];
}

export function whichStrikeType({ intent, wield }: Use): Choice | false {
  const options = strikeTypesOf(wield.weapon).map((value) => ({ value, label: term(value) }));
  const none = say("RL.Refusal.noSuchStrikeType", { name: wield.name });
  return (options.length > 1 || !!intent.strikeType) && { kind: "one", field: "strikeType", options, none };
}

/** How a weapon hits, with the Strike Type that was chosen for it. */
export function strikeOf({ intent: { strikeType } }: Use, weapon: Weapon): Weapon {
  return strikeType && strikeTypesOf(weapon).includes(strikeType) ? { ...weapon, strikeType } : weapon;
}
