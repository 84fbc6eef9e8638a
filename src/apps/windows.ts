import { warn } from "../table/notify.ts";
import { openBrowser, openBuilder, openQuickCreature } from "./library/open.ts";
import { selectedActors } from "./map/canvas.ts";
import { useAction } from "./use.ts";

const forGM = (open: () => Promise<void>) => async (): Promise<void> =>
  game.user.isGM ? open() : warn(game.i18n.localize("RL.Table.gmOnly"));

/** The windows that buttons, keys and macros open by name. Each is loaded when it is first used. */
export const WINDOWS = {
  builder: openBuilder,
  browser: openBrowser,
  quickCreature: openQuickCreature,
  rest: async () => (await import("./encounter/rest.ts")).openRest(),
  groupRoll: forGM(async () => (await import("./encounter/group-roll.ts")).openGroupRoll()),
  startEncounter: forGM(async () => (await import("./encounter/start.ts")).openStart()),
  harm: () => useAction(selectedActors(), "harm", {}, { dialog: true }),
  condition: () => useAction(selectedActors(), "condition", {}, { dialog: true }),
};
