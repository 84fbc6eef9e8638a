/** How a button names what it does, and what pressing it comes to. */
import type { RisingActor } from "../../documents/actor.ts";
import type { ActionId } from "../../rules/record/intent.ts";
import { isOneOf, PLAIN_CONDITIONS, STORED_CONDITIONS } from "../../rules/terms.ts";
import { openRule } from "../shared/explain.ts";
import type { Choices } from "../shared/intents.ts";
import { isRepeat } from "../shared/repeats.ts";
import { useAction } from "../action-dialog/use.ts";
import { isAction } from "../../rules/actions/registry.ts";

export function usageOf({
  dataset: { use = "", choices = "{}" },
}: HTMLElement): { action: ActionId; choices: Choices } | null {
  return isAction(use) ? { action: use, choices: JSON.parse(choices) as Choices } : null;
}

/** A click raises a condition by a Tier, and a right click or Shift lowers it. One with no Tiers is switched. */
function shiftCondition(actors: RisingActor[], { dataset }: HTMLElement, event: MouseEvent): Promise<void> | undefined {
  const { statusId: condition = "", tier, lowers } = dataset;
  if (!isOneOf(STORED_CONDITIONS, condition)) return undefined;
  const plain = isOneOf(PLAIN_CONDITIONS, condition);
  if (plain && isRepeat(event)) return undefined;
  const down = lowers !== undefined || event.button === 2 || event.shiftKey || (plain && Number(tier) > 0);
  return useAction(actors, "condition", { condition, amount: down ? -1 : 1 });
}

/** The buttons that sheets and the HUD share. */
export async function pressShared(actors: RisingActor[], button: HTMLElement, event: MouseEvent): Promise<void> {
  const { action = "", rule } = button.dataset;
  if (action === "effect") return shiftCondition(actors, button, event);
  if (isRepeat(event)) return;
  const usage = usageOf(button);
  if (rule) await openRule(rule);
  else if (usage) await useAction(actors, usage.action, usage.choices, { dialog: action.endsWith("Dialog") });
}
