import { left, stat } from "../../../rules/body/stats.ts";
import { isOneOf, POOLS, TURN_POOLS, type Pool } from "../../../rules/terms.ts";
import { conditionsView, paletteOf } from "./conditions.ts";
import { button, field, statField } from "./controls.ts";
import { termText, text, type Seen } from "./seen.ts";

function poolView(seen: Seen, pool: Pool) {
  const [label, now, most] = [termText(pool), left(seen.creature, pool), stat(seen.creature, pool)];
  const tooltip = foundry.utils.escapeHTML(text("RL.Sheet.poolHint"));
  return {
    pool,
    label: pool === "major" || pool === "minor" ? text(`RL.Cost.${pool}`) : label,
    filled: most > 0 ? Math.round((100 * now) / most) : 0,
    now: { ...field(seen, "pool", pool, label, now), disabled: !seen.acts, tooltip },
    most: statField(seen, pool, text("RL.Sheet.most", { pool: label })),
  };
}

/** What stays in view whichever tab is open. */
export function vitalsView(seen: Seen) {
  const { kind } = seen.creature;
  if (kind === "pile") return null;
  if (kind === "object") return { pools: [poolView(seen, "grit")], stats: [statField(seen, "reduction")] };
  const byHand = ["harm", "heal", "rest", ...(game.user.isGM ? (["shove"] as const) : [])] as const;
  return {
    pools: POOLS.filter((pool) => !isOneOf(TURN_POOLS, pool)).map((pool) => poolView(seen, pool)),
    turn: TURN_POOLS.map((pool) => poolView(seen, pool)),
    stats: [statField(seen, "threshold"), statField(seen, "reduction")],
    ...conditionsView(seen),
    palette: seen.acts && paletteOf(seen),
    byHand: seen.acts && byHand.map((use) => ({ ...button(seen, use, {}, ""), press: "use" })),
  };
}
