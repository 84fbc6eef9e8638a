/** Who is kept out of the players' turn order. */
import { flagOf } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../system.ts";
import { isInTheOpen } from "../knowledge.ts";
import { Snapshot } from "../snapshot.ts";

/** Blank for a combatant that the players have met. */
type Why = "hidden" | "unseen" | "";

export function whyConcealed(token: TokenDocument): Why {
  if (token.hidden) return "hidden";
  // Asked with no encounter, since the turn order is what is being decided.
  const world = new Snapshot(token.parent ?? undefined, undefined, [token]);
  return !token.actor || isInTheOpen(world, token.actor.uuid) ? "" : "unseen";
}

/** The reason is stored, so that what the GM sets in the tracker stands until the reason changes. */
export const concealing = (why: Why): object => ({ hidden: why !== "", flags: { [SYSTEM_ID]: { concealed: why } } });

/** The updates that an encounter's combatants are due. One that was met stays in when it steps out of sight. */
export function concealmentsDue({ turns }: Combat, isNew: boolean): object[] {
  return turns.flatMap((combatant) => {
    const { id, token } = combatant;
    const was = flagOf(combatant, "concealed") ?? "";
    if (!token || (!isNew && !was && !token.hidden)) return [];
    const why = whyConcealed(token);
    return why === was ? [] : { _id: id, ...concealing(why) };
  });
}
