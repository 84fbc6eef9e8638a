import { game, session } from "../globals.ts";

function descend(document, steps) {
  if (!document || steps.length === 0) return document ?? null;
  const [name, id, ...rest] = steps;
  const isTokenActor = document.documentName === "Token" && name === "Actor";
  return descend(isTokenActor ? document.actor : document.getEmbeddedCollection(name).get(id), rest);
}

function parse(uuid) {
  const steps = uuid.split(".");
  const packId = steps[0] === "Compendium" ? steps.splice(0, 3).slice(1).join(".") : null;
  const [name, id, ...rest] = steps;
  return { packId, name, id, rest };
}

/** A compendium's document comes back as its index entry only, since Foundry may have dropped it from its cache. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { packId, name, id, rest } = parse(uuid);
  if (!packId) return descend(session.collections[name]?.get(id), rest);
  if (rest.length === 0) return game.packs.get(packId)?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { packId, id, rest } = parse(uuid);
  return packId ? descend(await game.packs.get(packId)?.getDocument(id), rest) : fromUuidSync(uuid);
}
