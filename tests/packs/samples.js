import { creatureOf } from "../../src/documents/creature.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { slugOf } from "../../tools/packs/entry.ts";

export const packs = packDocuments();

export const bySlug = (documents, slug) => documents.find((document) => slugOf(document) === slug);

const asDocument = (source) => ({ ...source, id: source._id, is: (...types) => types.includes(source.type) });

/** A pack's actor as the rules see it. */
export const asCreature = (actor) =>
  creatureOf({ ...asDocument(actor), uuid: actor._id, items: actor.items.map(asDocument) });
