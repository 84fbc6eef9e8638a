import type { Intent } from "../rules/record/intent.ts";
import { plan } from "../rules/resolution/plan.ts";
import { nearTheLine } from "../rules/space/obstruction.ts";
import { LIMITS } from "../rules/limits.ts";
import { declarationOf } from "./declaration.ts";
import type { Snapshot } from "./snapshot.ts";
import { Viewpoint } from "./viewpoint.ts";

/**
 * Only a player's own client knows whom darkness hides from them. It names those near the line of a Strike, so that the
 * writer leaves out the same bystanders as the preview did.
 */
export function withUnseen(snapshot: Snapshot, { unseen: _given, ...intent }: Intent): Intent {
  if (game.user.isGM || declarationOf(intent).counts !== "strike") return intent;
  const viewpoint = new Viewpoint(snapshot);
  const seen = new Set(viewpoint.all().map(({ id }) => id));
  const near = plan(viewpoint, intent).contests.flatMap(({ use }) => nearTheLine(snapshot, use.actor, use.target));
  const unseen = [...new Set(near.map(({ id }) => id))].filter((id) => !seen.has(id)).slice(0, LIMITS.targets);
  return unseen.length > 0 ? { ...intent, unseen } : intent;
}
