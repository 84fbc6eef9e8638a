/** What every client does with an accepted write: store it, prepare what it touched, call back and redraw. */
import { deepClone } from "../../shared/objects.ts";
import { EMBEDDED } from "../../shared/store.ts";
import { events, guarded, session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { fromUuidSync } from "./uuid.ts";

const CAPITALIZED = { create: "Create", update: "Update", delete: "Delete" };

export const collectionOf = (documentName, parent) =>
  parent ? parent.getEmbeddedCollection(documentName) : session.collections[documentName];

/** Cleans a document's own fields afresh, and its children only if the changes replace them. */
function reload(document, stored, changes) {
  const untouched = Object.values(EMBEDDED[document.documentName] ?? {}).filter((field) => !(field in changes));
  const own = Object.fromEntries(Object.entries(stored).filter(([key]) => !untouched.includes(key)));
  const source = document.constructor.$clean(deepClone(own), { lenient: true });
  for (const field of untouched) source[field] = document._source[field];
  return document.$adopt(source);
}

function applyEntry({ action, documentName }, entry, parent, storedParent) {
  const id = entry._id ?? entry;
  const stored = session.store.child(storedParent, documentName, id)?._source;
  if (parent?.documentName === "Token") return reload(parent.actor, stored, entry);
  const collection = collectionOf(documentName, parent);
  const document = collection.get(id);
  if (action === "delete") {
    collection.delete(id);
    collection.invalidDocumentIds.delete(id);
    return document;
  }
  try {
    if (document) return reload(document, stored, entry);
  } catch {
    // The collection reports the document as invalid, below.
  }
  return collection.$load(stored);
}

/** An owned document is prepared with its owner. A scene is not prepared again for the sake of one token. */
function rootOf(document) {
  const { parent } = document;
  return parent && !["Scene", "Token"].includes(parent.documentName) ? rootOf(parent) : document;
}

function announce({ action, documentName, options: sent }, changed, parent, userId) {
  const options = { ...sent, parent };
  const verb = CAPITALIZED[action];
  for (const { document, entry } of changed) {
    const parameters = action === "delete" ? [options, userId] : [entry, options, userId];
    guarded(() => document[`_on${verb}`](...parameters));
    // Unlike `_onCreate`, the hook is not given the creation data.
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "create" ? [options, userId] : parameters));
    events.emit("document", document, action, entry, userId);
  }
  const field = EMBEDDED[parent?.documentName]?.[documentName];
  if (options.render === false) return;
  const renderData = changed.map(({ entry }) => entry);
  if (action === "update") {
    for (const { document, entry } of changed) {
      document.render(false, { renderContext: `update${documentName}`, renderData: entry });
    }
  }
  if (field) parent.render(false, { renderContext: `${action}${field}`, renderData });
  if (action === "create" && options.renderSheet && session.userId === userId) {
    for (const { document } of changed) document.sheet?.render({ force: true });
  }
}

/** Returns the documents that the operation created, updated or deleted. */
export function receive(operation, userId) {
  const { action, documentName, parentUuid } = operation;
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  // A synthetic actor is made on first use, which must not be halfway through a change to it.
  if (parent?.documentName === "Token") void parent.actor;
  session.store.apply(operation);
  if (action === "setting") return events.emit("setting", operation.key, userId);
  if (parentUuid && !parent) return [];

  const storedParent = parentUuid ? session.store.find(parentUuid) : null;
  const changed = (operation.data ?? operation.updates ?? operation.ids)
    .map((entry) => ({ entry, document: applyEntry(operation, entry, parent, storedParent) }))
    .filter(({ document }) => document);
  const field = EMBEDDED[parent?.documentName]?.[documentName];
  if (field) parent._source[field] = parent[field].map((child) => child._source);
  if (documentName === "Combatant") parent._source.turn = storedParent._source.turn ?? null;

  for (const root of new Set(changed.map(({ document }) => rootOf(document)))) {
    if (action !== "delete" || root.documentName !== documentName) root.$prepare();
    root.$propagate?.(operation);
  }
  announce(operation, changed, parent, userId);
  return changed.map(({ document }) => document);
}

events.on("server:write", ({ operations, userId }) => operations.forEach((operation) => receive(operation, userId)));
