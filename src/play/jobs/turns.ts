import { SYSTEM_ID } from "../../system.ts";
import { flagOf } from "../../foundry/documents.ts";
import { turnsDue } from "../../rules/turns/schedule.ts";
import { Snapshot } from "../snapshot.ts";
import { commit } from "../write/commit.ts";
import { duty } from "../write/seat.ts";
import { isWorthACard, newCard, playCard } from "./card.ts";
import { newEntry } from "./play.ts";

const turnOf = (combat: Combat): string => `${combat.round} ${combat.combatant?.id}`;

/** The encounter records the turn that was last kept, so that a new writer can catch up and an undo is not redone. */
const isUnkept = (combat: Combat): boolean =>
  game.combats.has(combat.id ?? "") && combat.started && flagOf(combat, "kept") !== turnOf(combat);

async function keep(combat: Combat): Promise<void> {
  const scene = combat.scene ?? combat.turns.find(({ token }) => token)?.token?.parent ?? undefined;
  const snapshot = new Snapshot(scene, combat);
  const updates = [{ _id: combat.id, [`flags.${SYSTEM_ID}.kept`]: turnOf(combat) }];
  const entries = turnsDue(snapshot).map((intent) => newEntry(intent));
  const work = await playCard(snapshot, newCard(snapshot, entries, { kind: "turn" }));
  const card = entries.length > 0 && isWorthACard(work.card) ? work.card : undefined;
  await commit({ ...work, card, also: [{ action: "update", documentName: "Combat", updates }] });
}

/** Ends and starts turns as the order moves on, on one card at most. */
export const keepTurns = (combat: Combat): void =>
  duty(
    () => isUnkept(combat),
    () => keep(combat),
  );
