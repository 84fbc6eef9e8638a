import { say } from "../../rules/phrase.ts";
import { turnOf } from "../encounter/kept.ts";
import { owns } from "../knowledge.ts";
import { Refused, type RequestOf } from "../request.ts";

/** Ends a turn that had to wait for its creatures' deeds, unless it has passed by now. */
export async function endTurn(user: User, { combat: id, turn, acting }: RequestOf<"endTurn">): Promise<void> {
  const combat = game.combats.get(id);
  if (!combat || turnOf(combat) !== turn) return;
  const isActing = (by: string) => combat.combatant?.actor?.uuid === by;
  if (!acting.some((by) => isActing(by) && owns(user, by))) throw new Refused(say("RL.Table.notYours"));
  await combat.nextTurn();
}
