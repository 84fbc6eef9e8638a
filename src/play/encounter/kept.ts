/** An encounter stores the turn that was last kept, so that a new writer can catch up and an undo is not redone. */
import { flagOf } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../system.ts";

export const KEPT = `flags.${SYSTEM_ID}.kept`;

/** The round and the acting combatant, as one text. */
export const turnOf = (combat: Combat): string => `${combat.round} ${combat.combatant?.id}`;

export function readTurn(turn: string): { round: number; combatant: string | undefined } {
  const [round, combatant] = turn.split(" ");
  return { round: Number(round), combatant };
}

/** Blank before the first turn. */
export const keptTurnOf = (combat: Combat): string => String(flagOf(combat, "kept") ?? "");

export const isUnkept = (combat: Combat): boolean =>
  game.combats.some((one) => one === combat) && combat.started && keptTurnOf(combat) !== turnOf(combat);
