/** Casts for whole collections of documents, as a migration reads and writes them. */
import type { RawData } from "../data/record.ts";

export interface StoredDocument {
  id: string;
  name?: string | null;
  uuid: string;
  system?: object;
  toObject(): { system?: RawData; delta?: { system?: RawData; items?: { _id: string }[] } | null };
}

export interface StoredCollection<Document = StoredDocument> {
  contents: Document[];
  has(id: string): boolean;
  /** Documents that Foundry could not load, and left out. */
  invalidDocumentIds: Set<string>;
  documentName: string;
  documentClass: { updateDocuments(updates: object[], operation: object): Promise<StoredDocument[]> };
}

export interface StoredActor extends StoredDocument {
  items: StoredCollection;
  update(changes: object, operation: object): Promise<unknown>;
}

export interface StoredToken extends StoredDocument {
  actorLink: boolean;
  actor: StoredActor | null;
  baseActor: StoredActor | null;
}

export interface StoredScene extends StoredDocument {
  tokens: StoredCollection<StoredToken>;
}

export interface Pack extends StoredCollection {
  collection: string;
  title: string;
  locked: boolean;
  metadata: { packageType: string };
  getDocuments(): Promise<unknown>;
  configure(configuration: { locked: boolean }): Promise<unknown>;
}

interface World extends Record<"actors" | "items" | "scenes" | "messages", StoredCollection> {
  packs: { contents: Pack[]; get(id: string): Pack | undefined };
}

export const storedWorld = () => game as unknown as World;

export const holdsActors = (collection: StoredCollection): collection is StoredCollection<StoredActor> =>
  collection.documentName === "Actor";

export const holdsScenes = (collection: StoredCollection): collection is StoredCollection<StoredScene> =>
  collection.documentName === "Scene";
