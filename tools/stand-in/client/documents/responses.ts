/** What every client does with an accepted write: store it, prepare what it touched, call back and redraw. */
import type { Stored } from "../../shared/objects.ts";
import { entriesOf, type DocumentOperation, type Operation } from "../../shared/protocol.ts";
import { childrenOf, fieldFor, type Store } from "../../shared/store.ts";
import { events, game, guarded, session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import type { WriteOptions } from "./requests.ts";
import { findLoaded, tokenActorOf } from "./uuid.ts";

interface Change {
  document: Document;
  entry: Stored;
}

export function collectionOf(documentName: string, { parent, pack }: WriteOptions): DocumentCollection {
  if (parent) return parent.getEmbeddedCollection(documentName);
  const collection = pack ? game.packs.get(pack) : session.collections[documentName];
  if (collection?.documentName !== documentName)
    throw new Error(`${pack ?? "A world"} holds no ${documentName} documents.`);
  return collection;
}

/** Cleans a document's own fields afresh, and its children only if the changes replace them. */
function reload(document: Document, stored: Stored, changes: Stored): Document {
  const untouched = childrenOf(document.documentName)
    .map(([, field]) => field)
    .filter((field) => !(field in changes));
  const own = Object.fromEntries(Object.entries(stored).filter(([key]) => !untouched.includes(key)));
  const source = document.$read(own);
  for (const field of untouched) source[field] = document._source[field];
  return document.$adopt(source);
}

function applyEntry(
  operation: DocumentOperation,
  entry: Stored,
  parent: Document | null,
  store: Store,
): Document | undefined {
  const { action, documentName, pack } = operation;
  const stored = () => store.existing(store.parentOf(operation), documentName, entry._id)._source;
  const actor = tokenActorOf(parent);
  if (actor) return reload(actor, stored(), entry);
  const collection = collectionOf(documentName, { parent, pack });
  const document = collection.get(entry._id);
  if (action === "delete") {
    collection.$remove(entry._id);
    return document;
  }
  try {
    if (document) return reload(document, stored(), entry);
  } catch {
    // The collection reports the document as invalid, below.
  }
  return collection.$load(stored());
}

/** An owned document is prepared with its owner. A scene is not prepared again for the sake of one token. */
function rootOf(document: Document): Document {
  const { parent } = document;
  return parent && !["Scene", "Token"].includes(parent.documentName) ? rootOf(parent) : document;
}

function callBack(
  { action, documentName }: DocumentOperation,
  { document, entry }: Change,
  options: WriteOptions,
  userId: string,
): void {
  guarded(() => {
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
  });
  // Unlike `_onCreate`, the hook is not given the creation data.
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  events.emit("document", document, action, entry, userId);
}

function announce(operation: DocumentOperation, changed: Change[], parent: Document | null, userId: string): void {
  const { action, documentName } = operation;
  const options: WriteOptions = { ...operation.options, parent };
  for (const change of changed) callBack(operation, change, options, userId);
  if (options.render === false) return;
  if (action === "update") {
    for (const { document, entry } of changed) {
      document.render(false, { renderContext: `update${documentName}`, renderData: entry });
    }
  }
  if (parent && parent.documentName !== "Token") {
    const renderData = changed.map(({ entry }) => (action === "delete" ? entry._id : entry));
    parent.render(false, { renderContext: `${action}${fieldFor(documentName, parent)}`, renderData });
  }
  if (action === "create" && options.renderSheet && game.userId === userId) {
    for (const { document } of changed) void document.sheet?.render({ force: true });
  }
}

/** Returns the documents that the operation created, updated or deleted. */
export function receive(operation: Operation, userId: string): Document[] {
  if (operation.action === "setting") {
    session.store.apply(operation);
    events.emit("setting", operation.key, userId);
    return [];
  }
  const { action, documentName, parentUuid, pack } = operation;
  const store = pack ? game.packs.get(pack, { strict: true }).$follow(operation) : session.store;
  if (!store) return [];
  const parent = parentUuid ? findLoaded(parentUuid, pack) : null;
  // A synthetic actor is made on first use, which must not be halfway through a change to it.
  tokenActorOf(parent);
  store.apply(operation);
  if (parentUuid && !parent) return [];

  const changed = entriesOf(operation).flatMap((entry) => {
    const document = applyEntry(operation, entry, parent, store);
    return document ? [{ entry, document }] : [];
  });
  if (parent && parent.documentName !== "Token") {
    parent._source[fieldFor(documentName, parent)] = parent.getEmbeddedCollection(documentName)._source;
  }
  if (parent?.documentName === "Combat") parent._source.turn = store.parentOf(operation)?._source.turn ?? null;

  for (const root of new Set(changed.map(({ document }) => rootOf(document)))) {
    if (action !== "delete" || root.documentName !== documentName) root.$prepare();
    if (!pack) root.$propagate(operation);
  }
  announce(operation, changed, parent, userId);
  return changed.map(({ document }) => document);
}

events.on("server:write", ({ operations, userId }) => operations.forEach((operation) => receive(operation, userId)));
