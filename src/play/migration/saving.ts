/** Documents are migrated as they are read. This stores them as they were read. */
import { FORMAT, isNewer } from "../../data/format.ts";
import { VersionedModel } from "../../data/models/versioned.ts";
import type { RawData } from "../../data/record.ts";
import {
  holdsActors,
  holdsScenes,
  type StoredActor,
  type StoredCollection,
  type StoredDocument,
  type StoredToken,
} from "../../foundry/collections.ts";
import { SYSTEM_ID } from "../../system.ts";

/** A document that was left as it is. Only `unsaved` may go better another time. */
export interface Leftover {
  name: string;
  reason: "invalid" | "newer" | "unreadable" | "unsaved";
}

/** One short piece of the work. It reads its documents only when it runs, so that it overwrites no later change. */
export type Save = () => Promise<Leftover[]>;

interface Home {
  parent?: StoredActor;
  pack?: string;
}

const BATCH = 100;

/** No hook and no redraw is called for, since nothing that a user can see changes. */
const QUIETLY = { diff: false, noHook: true, render: false, [SYSTEM_ID]: true };

const nameOf = ({ name, uuid }: StoredDocument): string => (name ? `${name} (${uuid})` : uuid);

/** Core's and modules' types, and those of ours that name no format, have nothing to migrate. */
const isVersioned = ({ system }: StoredDocument): boolean => system instanceof VersionedModel;

function formatFault(document: StoredDocument, system: RawData = document.toObject().system ?? {}): Leftover[] {
  return system.format === FORMAT ? [] : [{ name: nameOf(document), reason: isNewer(system) ? "newer" : "unreadable" }];
}

const invalidIn = ({ invalidDocumentIds, documentName }: StoredCollection, { parent, pack }: Home): Leftover[] =>
  [...invalidDocumentIds].map((id) => ({
    name: [parent?.uuid ?? (pack && `Compendium.${pack}`), documentName, id].filter(Boolean).join("."),
    reason: "invalid",
  }));

/** Foundry refuses a whole batch for one document in it, so a refused batch is sent again one by one. */
async function store(collection: StoredCollection, documents: StoredDocument[], home: Home): Promise<Leftover[]> {
  if (documents.length === 0) return [];
  const updates = documents.map((document) => ({ _id: document.id, system: document.toObject().system }));
  const saved = await collection.documentClass
    .updateDocuments(updates, { ...QUIETLY, ...home, recursive: false })
    .catch((error: unknown) => void console.warn(error));
  const missed = documents.filter((document) => !saved?.some(({ id }) => id === document.id));
  if (documents.length === 1) return missed.map((document) => ({ name: nameOf(document), reason: "unsaved" }));
  const left: Leftover[] = [];
  for (const document of missed) left.push(...(await store(collection, [document], home)));
  return left;
}

async function save(collection: StoredCollection, documents: StoredDocument[], home: Home): Promise<Leftover[]> {
  const due = documents.filter((document) => collection.has(document.id) && isVersioned(document));
  const readable = due.filter((document) => formatFault(document).length === 0);
  return [...due.flatMap((document) => formatFault(document)), ...(await store(collection, readable, home))];
}

async function saveActor(actors: StoredCollection, actor: StoredActor, home: Home): Promise<Leftover[]> {
  const left = await save(actors, [actor], home);
  if (left.length > 0 || !actors.has(actor.id)) return left;
  const within = { ...home, parent: actor };
  return [...invalidIn(actor.items, within), ...(await save(actor.items, actor.items.contents, within))];
}

/** The fields of a delta with the values that its actor has for them, which are repaired if they needed it. */
function asRead(actor: StoredActor, delta: RawData): RawData {
  const read = actor.toObject().system ?? {};
  const repairs = Array.isArray(read.repaired) && read.repaired.length > 0 ? ["repaired"] : [];
  const paths = [...Object.keys(foundry.utils.flattenObject(delta)), ...repairs];
  const values = paths.map((path) => [`system.${path}`, foundry.utils.getProperty(read, path)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** Only what the token has changed is stored, so that the rest still follows its base actor. */
async function saveDelta(token: StoredToken, home: Home): Promise<Leftover[]> {
  const { actor, baseActor } = token;
  if (!actor || !baseActor || !isVersioned(actor) || formatFault(baseActor).length > 0) return [];
  const { system = {}, items = [] } = token.toObject().delta ?? {};
  if (Object.keys(system).some((key) => key !== "format")) {
    const fault = formatFault(token, system);
    if (fault.length > 0) return fault;
    const saved = await actor
      .update(asRead(actor, system), { ...QUIETLY })
      .catch((error: unknown) => void console.warn(error));
    if (!saved) return [{ name: nameOf(token), reason: "unsaved" }];
  }
  const own = actor.items.contents.filter(({ id }) => items.some(({ _id }) => _id === id));
  return save(actor.items, own, { ...home, parent: actor });
}

function piecesOf(collection: StoredCollection, home: Home): Save[] {
  const { contents } = collection;
  if (holdsActors(collection)) return collection.contents.map((actor) => () => saveActor(collection, actor, home));
  if (holdsScenes(collection)) {
    const unlinked = collection.contents.flatMap(({ tokens }) => tokens.contents).filter(({ actorLink }) => !actorLink);
    return unlinked.map((token) => () => saveDelta(token, home));
  }
  const starts = Array.from({ length: Math.ceil(contents.length / BATCH) }, (_, batch) => batch * BATCH);
  return starts.map((start) => () => save(collection, contents.slice(start, start + BATCH), home));
}

/** What it takes to store a collection of actors, items, scenes or messages. */
export const savesFor = (collection: StoredCollection, home: Home = {}): Save[] => [
  () => Promise.resolve(invalidIn(collection, home)),
  ...piecesOf(collection, home),
];
