import type { RisingActor } from "../../documents/actor.ts";
import { RisingCombat, type Opening } from "./combat.ts";

/** A token, or with no map an actor. */
export type Fighter = TokenDocument | RisingActor;

export const actorIn = (fighter: Fighter) => (fighter instanceof TokenDocument ? fighter.actor : fighter);

export const combatOn = (scene: Scene | undefined) =>
  game.combats.find((combat) => (combat.scene ?? undefined) === scene);

/** Starts an encounter with these tokens, and those already in the scene's tracker. A ridden mount gets no turn of its own. */
export async function startEncounter(scene: Scene | undefined, fighters: Fighter[], opening: Opening): Promise<void> {
  const mounts = new Set(fighters.map((fighter) => actorIn(fighter)?.creature.mount));
  const found = combatOn(scene);
  const combatants = fighters
    .filter(
      (fighter) =>
        !mounts.has(actorIn(fighter)?.uuid) && !found?.combatants.some(({ actor }) => actor === actorIn(fighter)),
    )
    .map((fighter) =>
      fighter instanceof TokenDocument
        ? { tokenId: fighter.id, sceneId: fighter.parent?.id, actorId: fighter.actorId, hidden: fighter.hidden }
        : { actorId: fighter.id },
    );
  const joined = found && combatants.length > 0 ? await found.createEmbeddedDocuments("Combatant", combatants) : [];
  const combat = found ?? (await RisingCombat.create({ scene: scene?.id ?? null, active: true, combatants }));
  if (!(combat instanceof RisingCombat)) return;
  await (combat.started ? combat.rollInitiative(joined.map(({ id }) => id ?? "")) : combat.startCombat(opening));
}
