/** Moves tokens to where the rules have put their creatures, by the way that those came. */
import { moveTokens, type Waypoint } from "../../foundry/scenes.ts";
import type { Position } from "../../rules/board.ts";
import { moverOf } from "../../rules/body/ties.ts";
import { hasCondition } from "../../rules/conditions/tiers.ts";
import type { Creature } from "../../rules/creature.ts";
import { isSame } from "../../rules/record/changes.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Snapshot } from "../snapshot.ts";

/** Core's action for putting a token somewhere without passing what lies between. */
const DISPLACE = "displace";

/** A place with no trail is one that Undo has given back. After a change to a card, its trail starts elsewhere. */
function waypointsOf(snapshot: Snapshot, token: TokenDocument, creature: Creature): Waypoint[] {
  const { geometry } = snapshot;
  const [from, to] = [snapshot.find(creature.id)?.place, creature.place];
  if (!geometry || !from || !to || isSame(from, to)) return [];
  const waypointAt = ({ at, elevation, level }: Position): Waypoint => ({
    ...geometry.shifted(token._source, from.at, at),
    elevation: elevation === from.elevation ? token._source.elevation : geometry.toElevation(elevation),
    ...(level && { level }),
    action: hasCondition(moverOf(snapshot, creature), "flying") ? "fly" : "walk",
  });
  const [start = to, ...rest] = [...(to.trail ?? []), to];
  const jump = isSame(start, from) ? [] : [{ ...waypointAt(start), action: DISPLACE }];
  return [...jump, ...rest.map(waypointAt)];
}

/** Resolves when each token has arrived, or a region has stopped it. */
export async function walkTokens(snapshot: Snapshot, creatures: Creature[]): Promise<void> {
  const moves = creatures.flatMap((creature) => {
    const token = snapshot.tokenOf(creature.id);
    const waypoints = token ? waypointsOf(snapshot, token, creature) : [];
    return token?.id && waypoints.length > 0 ? [[token.id, { waypoints }] as const] : [];
  });
  if (!snapshot.scene || moves.length === 0) return;
  // The rules have already taken walls and cost into account.
  const options = { [SYSTEM_ID]: true, constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  await moveTokens(snapshot.scene, Object.fromEntries(moves), options);
}
