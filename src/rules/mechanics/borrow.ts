import { modifier } from "../modifier.ts";
import type { Borrowing } from "../record/exchange.ts";
import type { ActionId } from "../record/intent.ts";
import { rollOf, type Action, type Use } from "./action.ts";

/** An action as an ability makes it: paid for already, and with the ability's dice and bonuses. */
export function borrowed(action: Action, id: ActionId, borrowing: Borrowing): Action {
  const { label, dice, modifier: added, damage, range } = borrowing;
  const { harm: harmOf } = action;
  return {
    ...action,
    cost: "free",
    onTurn: false,
    solo: false,
    quiet: false,
    ...(range !== undefined && { range: () => range }),
    tags: [id],
    roll(use) {
      const roll = rollOf({ ...use, action });
      return roll && dice !== undefined ? { ...roll, dice } : roll;
    },
    modifiers: (use) => [...(action.modifiers?.(use) ?? []), modifier("ability", added ?? 0, { label })],
    ...(harmOf && {
      harm(use: Use) {
        const harm = harmOf(use);
        return harm && { ...harm, modifiers: [...harm.modifiers, modifier("ability", damage ?? 0, { label })] };
      },
    }),
  };
}
