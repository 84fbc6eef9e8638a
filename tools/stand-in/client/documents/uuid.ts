import type { Stored } from "../../shared/objects.ts";
import { game, session } from "../globals.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export const tokenActorOf = (document?: Document | null): Document | null =>
  document?.documentName === "Token" ? (document as TokenDocument).actor : null;

function descend(document: Document | null | undefined, [name, id, ...rest]: string[]): Document | null {
  if (!document || name === undefined) return document ?? null;
  const isTokenActor = document.documentName === "Token" && name === "Actor";
  return descend(isTokenActor ? tokenActorOf(document) : document.getEmbeddedCollection(name).get(id), rest);
}

function parse(uuid: string) {
  const steps = uuid.split(".");
  const pack = steps[0] === "Compendium" ? steps.splice(0, 3).slice(1).join(".") : undefined;
  const [name, id, ...rest] = steps as [string, string, ...string[]];
  return { pack, name, id, rest };
}

/** A document of the world, or one that a compendium has in its cache. */
export function findLoaded(uuid: string, pack?: string): Document | null {
  const { name, id, rest } = parse(uuid);
  return descend((pack ? game.packs.get(pack) : session.collections[name])?.get(id), rest);
}

/** A compendium's document comes back as its index entry only, since Foundry may have dropped it from its cache. */
export function fromUuidSync(uuid?: string | null, { strict = true } = {}): Document | Stored | null {
  if (!uuid) return null;
  const { pack, id, rest } = parse(uuid);
  if (!pack) return findLoaded(uuid);
  if (rest.length === 0) return game.packs.get(pack)?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid?: string | null): Promise<Document | null> {
  if (!uuid) return null;
  const { pack, id, rest } = parse(uuid);
  return pack ? descend(await game.packs.get(pack)?.getDocument(id), rest) : findLoaded(uuid);
}
