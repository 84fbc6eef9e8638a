import type { RisingActor } from "../../documents/actor.ts";
import type { ActionId, Intent } from "../../rules/record/intent.ts";
import { declarationOf } from "../../play/jobs/card.ts";
import { Snapshot } from "../../play/snapshot.ts";
import { targeted } from "../../play/viewpoint.ts";

export type Choices = Omit<Intent, "action" | "by">;

/** Whom an action is plainly meant for when nobody is targeted. */
function obviousTarget(actor: RisingActor, action: ActionId): string | undefined {
  if (action === "grapple" && actor.creature.grabs[0]) return actor.creature.grabs[0].held;
  if (!["grapple", "release", "struggle"].includes(action) || !actor.statuses.has("held")) return undefined;
  const { uuid } = actor;
  return Snapshot.around(actor, game.scenes.current)
    .tiedTo(uuid)
    .find(({ grabs }) => grabs.some(({ held }) => held === uuid))?.id;
}

/** An intent with the user's targets filled in. */
export function intentFor(actor: RisingActor, action: ActionId, choices: Choices = {}): Intent {
  const intent: Intent = { ...choices, action, by: actor.uuid };
  const { target: takes, onSelf } = declarationOf(intent);
  if (!takes || takes === "space" || intent.target || intent.targets) return intent;
  const targets = targeted().filter((id) => onSelf || id !== actor.uuid);
  if (takes === "several") return targets.length > 0 ? { ...intent, targets } : intent;
  const target = targets[0] ?? obviousTarget(actor, action);
  return target ? { ...intent, target } : intent;
}
