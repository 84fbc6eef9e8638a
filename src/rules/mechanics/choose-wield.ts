import { NOTHING_WIELDED, whyUnready, wieldsFor, type Wield } from "../body/wield.ts";
import type { Action, Use } from "./action.ts";
import { distanceOf, limbIdOf } from "./contest.ts";
import { isSpent } from "./cost.ts";
import { isMadeFor } from "./weapon-traits.ts";

export const isReady = (use: Use, wield: Wield): boolean =>
  (use.action.mayUse?.(use, wield) ?? false) || !whyUnready(use.world, use.actor, wield);

/** A weapon made for the action, or the one used last, if it is ready and Reaches the target, or else the best one that does. */
function bestWield(use: Use, wields: Wield[]): Wield | undefined {
  const { actor, action } = use;
  const favoured = (wield: Wield) => (action.mayUse ? action.mayUse(use, wield) : wield.id === actor.lastWeapon);
  const ordered = [...wields.filter((wield) => isMadeFor(action, wield)), ...wields.filter(favoured), ...wields];
  const distance = action.range ? 0 : distanceOf(use);
  const serves = (wield: Wield) => wield.reach >= distance && !(actor.turn.rapidLeft > 0 && isSpent(actor, wield));
  return (
    ordered.find((wield) => serves(wield) && !wield.weapon.unloaded && isReady(use, wield)) ??
    ordered.find((wield) => isReady(use, wield)) ??
    ordered[0]
  );
}

/** For an ability, `with` names the feature. */
export const wieldField = ({ fromFeature }: Action): "weapon" | "with" => (fromFeature ? "weapon" : "with");

/** What the action is done with: the weapon or part that the intent names, or else the best. Undefined if there is none. */
export function wieldFor(use: Use): Wield | undefined {
  const { action, actor, intent } = use;
  if (!action.uses) return NOTHING_WIELDED;
  const wields = wieldsFor(actor, action.uses);
  const named = intent[wieldField(action)];
  if (named === undefined) return bestWield(use, wields);
  const id = action.uses === "melee" ? named : limbIdOf(use, named);
  return wields.find((wield) => wield.id === id);
}
