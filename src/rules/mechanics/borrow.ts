import { modifier } from "../modifier.ts";
import type { Borrowing } from "../record/exchange.ts";
import type { ActionId } from "../record/intent.ts";
import { rollOf, type Action } from "./action.ts";

/** An action as an ability makes it: paid for already, and with the ability's dice and bonuses. */
export function borrowed(action: Action, id: ActionId, { label, dice, modifier: added, damage }: Borrowing): Action {
  return {
    ...action,
    cost: "free",
    onTurn: false,
    tags: [id],
    roll(use) {
      const roll = rollOf({ ...use, action });
      return roll && dice !== undefined ? { ...roll, dice } : roll;
    },
    modifiers: (use) => [...(action.modifiers?.(use) ?? []), modifier("ability", added ?? 0, { label })],
    harm(use) {
      const harm = action.harm?.(use) ?? false;
      return harm && { ...harm, modifiers: [...harm.modifiers, modifier("ability", damage ?? 0, { label })] };
    },
  };
}
