import { torsoBonus } from "../../conditions/balance.ts";
import { deal } from "../../damage/deal.ts";
import { collision } from "../../damage/plan.ts";
import { isOnMap, type Action, type Use } from "../../mechanics/action.ts";
import { distanceOf, harmBy } from "../../mechanics/contest.ts";
import { modifier } from "../../modifier.ts";
import { counted, say, type Reason } from "../../phrase.ts";
import { isUnbroken, spacesWithin, type Space } from "../../board.ts";
import { force, straightPath } from "../../space/movement.ts";
import { extentOf, rangeOnMap } from "../../space/range.ts";
import { flag } from "../../record/intent.ts";

const pathOf = ({ world, actor, target, intent }: Use): readonly Space[] =>
  intent.path?.length ? intent.path : straightPath(world, target, actor, 1);

/** The target can be pushed one space farther off. Outside a Dashing Plunge, it can also be put anywhere in Reach. */
function mayEndAt(use: Use, at: Space, steps: number): boolean {
  const { world, actor, target, wield, intent } = use;
  const here = extentOf(world, actor);
  const there = target.place && extentOf(world, { ...target, mount: "" }, { ...target.place, at });
  const range = rangeOnMap(world, here, there);
  if (range === null) return true;
  return (steps === 1 && range > distanceOf(use)) || (!intent.via && range <= wield.reach);
}

function legalSpaces(use: Use): Space[] {
  const { world, target, wield } = use;
  const { board } = world;
  const from = target.place?.at;
  if (!board || !from) return [];
  return spacesWithin(board, from, 2 * wield.reach + 1).filter((at) =>
    mayEndAt(use, at, isUnbroken(board, from, [at]) ? 1 : 2),
  );
}

export function whyPathSkips({ world, target, intent: { path = [] } }: Use): Reason {
  return (
    !!world.board && !!target.place && !isUnbroken(world.board, target.place.at, path) && say("RL.Refusal.brokenPath")
  );
}

export const reposition: Action<{ full: boolean }> = {
  counts: "overpower",
  cost: "major",
  roll: { skill: "athletics", against: "athletics" },
  target: "anything",
  uses: "melee",
  fields: { full: flag },
  gmFields: ["full"],
  judgements: ({ full }) => [!!full && say("RL.Judgement.full")],
  choices: [
    (use) => isOnMap(use) && { kind: "path", field: "path", from: use.target.place?.at, legal: () => legalSpaces(use) },
    () => ({ kind: "flag", field: "full" }),
  ],
  impossible: whyPathSkips,
  overrulable(use) {
    const { path = [] } = use.intent;
    const end = path.at(-1);
    return !!end && !mayEndAt(use, end, path.length) && say("RL.Refusal.badDestination", { reach: use.wield.reach });
  },
  defenseModifiers: ({ target }) => [torsoBonus(target)],
  forces: (use) => ({ moved: use.target, spaces: use.intent.path?.length || 1, byReposition: true }),
  effect(use, exchange, { hindered }) {
    const { actor, target, wield, intent } = use;
    const path = pathOf(use);
    const full = !!intent.full && hindered === 0;
    if (path.length === 0 && !full && hindered === 0) exchange.note("moved", target, { spaces: counted("space", 1) });
    const stopped = force(exchange, target, path.slice(0, path.length - (full ? 1 : hindered)));
    if (!stopped && !full) return;
    exchange.note("collides", target);
    deal(exchange, harmBy(use, collision([modifier("reach", wield.reach)])), { by: actor.id, target });
  },
};
