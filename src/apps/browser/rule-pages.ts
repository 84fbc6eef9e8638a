import { journalPages } from "../../foundry/compendiums.ts";
import { SYSTEM_ID, systemPath } from "../../system.ts";

/** The pages of the Rules compendium, if this user may see it. */
export async function loadRulePages() {
  const pack = game.packs.get(`${SYSTEM_ID}.rules`);
  if (!pack?.visible) return [];
  const img = systemPath("assets/types/feature.svg");
  return (await journalPages(pack)).map((page) => ({ ...page, img, source: pack.title }));
}
export type RulePage = Awaited<ReturnType<typeof loadRulePages>>[number];
