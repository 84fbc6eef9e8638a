import type { Checkpoint } from "../../data/card.ts";
import { update } from "../../foundry/documents.ts";
import { KEPT, readTurn } from "./kept.ts";
import { SECONDS_PER_ROUND } from "./order.ts";

type Saved = Checkpoint["combatants"][number];

const tokenOf = ({ sceneId, tokenId }: Saved) => game.scenes.get(sceneId ?? "")?.tokens.get(tokenId ?? "");

const stillExists = (saved: Saved): boolean =>
  saved.tokenId ? !!tokenOf(saved) : game.actors.has(saved.actorId ?? "");

/** Gives an encounter the combatants, round and turn of a checkpoint. Whoever is hidden by now stays so. */
export async function restoreOrder(combat: Combat, { kept, combatants }: Checkpoint): Promise<void> {
  const returning = combatants
    .filter((saved) => !combat.combatants.has(saved._id) && stillExists(saved))
    .map((saved) => ({ ...saved, hidden: tokenOf(saved)?.hidden ?? false }));
  if (returning.length > 0) await combat.createEmbeddedDocuments("Combatant", returning, { keepId: true });

  const marks = combatants
    .filter(({ _id, defeated }) => combat.combatants.get(_id)?.defeated === !defeated)
    .map(({ _id, defeated }) => ({ _id, defeated }));
  if (marks.length > 0) await combat.updateEmbeddedDocuments("Combatant", marks);

  const { round, combatant } = readTurn(kept);
  // If the one whose turn it was has gone, the turn is that of the next.
  const fromThere = combatants.slice(combatants.findIndex(({ _id }) => _id === combatant)).map(({ _id }) => _id);
  const acting = fromThere.find((id) => combat.combatants.has(id));
  const turn = Math.max(
    0,
    combat.turns.findIndex(({ id }) => id === acting),
  );
  const worldTime = { delta: (round - combat.round) * SECONDS_PER_ROUND };
  await update(combat, { round, turn, [KEPT]: kept }, { direction: -1, worldTime });

  const newcomers = combat.combatants.filter(({ id }) => !combatants.some(({ _id }) => _id === id));
  if (newcomers.length > 0)
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      newcomers.flatMap(({ id }) => id ?? []),
    );
}
