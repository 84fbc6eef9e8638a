import { warn } from "../play/notify.ts";
import { openBrowser } from "./browser/browser.ts";
import { openBuilder } from "./builder/builder.ts";
import { openQuickCreature } from "./builder/quick-creature.ts";
import { selectedActors } from "./map/canvas.ts";
import { useAction } from "./action-dialog/use.ts";
import { openRest } from "./encounter/rest.ts";
import { openGroupRoll } from "./encounter/group-roll.ts";
import { openStart } from "./encounter/start.ts";

const forGM = (open: () => Promise<void>) => async (): Promise<void> =>
  game.user.isGM ? open() : warn(game.i18n.localize("RL.Table.gmOnly"));

/** The windows that buttons, keys and macros open by name. */
export const WINDOWS = {
  builder: openBuilder,
  browser: () => openBrowser(),
  quickCreature: openQuickCreature,
  rest: () => openRest(),
  groupRoll: forGM(openGroupRoll),
  startEncounter: forGM(openStart),
  harm: () => useAction(selectedActors(), "harm", {}, { dialog: true }),
  condition: () => useAction(selectedActors(), "condition", {}, { dialog: true }),
};
