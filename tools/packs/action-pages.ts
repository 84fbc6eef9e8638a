import language from "../../lang/en.json" with { type: "json" };
import { registeredActions, type Registered } from "../../src/rules/actions/registry.ts";
import { ordinaryCreature } from "../../src/rules/defaults.ts";
import { worldOf } from "../../src/rules/record/world.ts";
import { plan } from "../../src/rules/resolution/plan.ts";

type Texts = Partial<Record<string, string>>;

const TEXTS: Record<"Action" | "Cost" | "Family" | "Term", Texts> & { ActionRule?: Texts } = language.RL;

/** Family, cost and Skills, as they are for an ordinary creature. */
function summaryOf({ id, family }: Registered): string {
  const { bill, contests } = plan(worldOf([ordinaryCreature("anyone")]), { action: id, by: "anyone" });
  const [{ roll, defense, dl }] = contests;
  const skills = [roll, defense].flatMap((side) => (side && TEXTS.Term[side.skill]) ?? []).join(" against ");
  const test = skills && (dl === null ? skills : `${skills}, DL ${dl}`);
  return [TEXTS.Family[family], TEXTS.Cost[bill.cost], test].filter(Boolean).join(" · ");
}

function pageFor(action: Registered) {
  const name = TEXTS.Action[action.id];
  if (!name) throw new Error(`lang/en.json has no name for the action "${action.id}", under RL.Action.`);
  return { name, summary: summaryOf(action), rule: TEXTS.ActionRule?.[action.id] };
}

/** A page for each action that is not among those `written`, from its declaration and its text in lang/en.json. */
export function missingActionPages(written: object) {
  const missing = registeredActions().filter(({ id }) => !(id in written));
  return Object.fromEntries(missing.map((action) => [action.id, pageFor(action)]));
}
