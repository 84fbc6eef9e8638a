import type { RisingActor } from "../../documents/actor.ts";
import type { ActionId, Choices, Intent } from "../../rules/record/intent.ts";
import { Snapshot } from "../../play/snapshot.ts";
import { targeted, Viewpoint } from "../../play/viewpoint.ts";
import { actionFor } from "../../rules/actions/registry.ts";

/** An intent with the user's targets filled in. */
export function intentFor(actor: RisingActor, action: ActionId, choices: Choices = {}): Intent {
  const intent: Intent = { ...choices, action, by: actor.uuid };
  const { target: takes, onSelf, area, obviousTarget } = actionFor(intent, actor.creature).action;
  const [aimedAt] = targeted();
  if (area && area.aim !== "none" && aimedAt && !intent.space) return { ...intent, target: intent.target ?? aimedAt };
  if (!takes || takes === "space" || intent.target || intent.targets) return intent;
  const targets = targeted().filter((id) => onSelf || id !== actor.uuid);
  if (takes === "several") return targets.length > 0 ? { ...intent, targets } : intent;
  const seen = () => new Viewpoint(Snapshot.around(actor, game.scenes.current));
  const target = targets[0] ?? obviousTarget?.({ world: seen(), actor: actor.creature });
  return target ? { ...intent, target } : intent;
}
