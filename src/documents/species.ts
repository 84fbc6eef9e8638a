import { modifyBatch, sourceOf } from "../foundry/documents.ts";
import type { RisingActor } from "./actor.ts";
import type { ItemOf } from "./item.ts";
import { speciesFault, speciesItems } from "./species-items.ts";
import { words } from "./words.ts";

/** Gives an actor a new body in one write, and keeps its gear. A refusal is thrown in words for the user. */
export async function applySpecies(actor: RisingActor, item: ItemOf<"species">, option = ""): Promise<void> {
  if (!actor.is("character", "creature")) throw new Error(game.i18n.format("RL.Stored.noBody", { name: actor.name }));
  const species = { ...sourceOf(item), type: item.type };
  const fault = speciesFault(species, option);
  if (fault) throw new Error(words(fault));

  const [owned, ...parts] = speciesItems(species, option, () => foundry.utils.randomID());
  const torso = parts.find(({ system }) => system.kind === "torso")?.system.torso;
  const released = Object.values(actor.creature.gear).flatMap(({ id, grip, worn, fits }) => {
    const outgrown = worn && fits !== "" && fits !== torso;
    return grip.length || outgrown ? [{ _id: id, system: { grip: [], worn: worn && !outgrown } }] : [];
  });
  const { size, height } = species.system;
  const system = { size, height, grabs: [], sharedGrips: [] };
  const changed = size !== actor.system.size || height !== actor.system.height;
  const tied = actor.system.grabs.length + actor.system.sharedGrips.length > 0;
  const oldBody = actor.items.filter((old) => old.is("species", "part")).map(({ id }) => id);

  await modifyBatch([
    { action: "delete", documentName: "Item", parent: actor, ids: oldBody },
    { action: "create", documentName: "Item", parent: actor, data: [owned, ...parts], keepId: true },
    { action: "update", documentName: "Item", parent: actor, updates: released },
    {
      action: "update",
      documentName: "Actor",
      parent: actor.parent,
      updates: changed || tied ? [{ _id: actor.id, system }] : [],
    },
  ]);
}
