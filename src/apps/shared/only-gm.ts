import { words } from "../../documents/words.ts";
import { say } from "../../rules/phrase.ts";
import { warn } from "../../play/notify.ts";

/** Whether this user is no GM. Tells them so, with the name of what they tried. */
export function refusesPlayer(titleKey: string): boolean {
  if (!game.user.isGM) warn(words(say("RL.Table.onlyGM", { title: say(titleKey) })));
  return !game.user.isGM;
}
