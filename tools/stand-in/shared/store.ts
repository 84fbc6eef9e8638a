/** A world's stored data, and what a write does to it. The server holds the truth and each client a mirror. */
import { applyChanges, deepClone, randomID } from "./objects.ts";

export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
};

export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Level: "levels", Token: "tokens", Wall: "walls", Region: "regions" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** Gives an id to a document and to everything in it that lacks one. */
export function assignIds(documentName, source) {
  source._id ??= randomID();
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of source[field] ?? []) assignIds(childName, child);
  }
  if (documentName === "Token" && source.delta) assignIds("Actor", source.delta);
  return source;
}

/** An unlinked token's actor: whatever the delta does not mention follows the base actor. */
export function syntheticActor(base, delta) {
  const actor = { ...base };
  for (const key of ["name", "type", "img"]) actor[key] = delta?.[key] ?? base[key];
  for (const key of ["system", "flags", "ownership"]) {
    actor[key] = applyChanges(deepClone(base[key] ?? {}), delta?.[key] ?? {});
  }
  for (const field of Object.values(EMBEDDED.Actor)) {
    const byId = new Map([...(base[field] ?? []), ...(delta?.[field] ?? [])].map((entry) => [entry._id, entry]));
    actor[field] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

const withId = (list, id) => list?.find((entry) => entry._id === id);

function remove(list, id) {
  const index = list.findIndex((entry) => entry._id === id);
  if (index >= 0) list.splice(index, 1);
}

export class Store {
  constructor(data = {}) {
    this.data = { settings: {}, ...data };
    for (const [documentName, field] of Object.entries(WORLD_COLLECTIONS)) {
      for (const source of (this.data[field] ??= [])) assignIds(documentName, source);
    }
  }

  /** Stored data in the shape of a document, as far as the permission rules need one. */
  node(documentName, source, parent) {
    const actor = () => this.#actorOf(documentName, source, node);
    const node = Object.defineProperty({ documentName, _source: source, parent }, "actor", { get: actor });
    return node;
  }

  #actorOf(documentName, source, node) {
    if (documentName === "Combatant" && source.tokenId) {
      const sceneId = source.sceneId ?? node.parent._source.scene;
      const token = this.find(`Scene.${sceneId}.Token.${source.tokenId}`);
      if (token) return token.actor;
    }
    const base = withId(this.data.actors, source.actorId);
    if (!base) return null;
    if (documentName !== "Token" || source.actorLink) return this.node("Actor", base, null);
    return this.node("Actor", syntheticActor(base, source.delta), node);
  }

  find(uuid) {
    const steps = uuid.split(".");
    let node = null;
    for (let index = 0; index < steps.length; index += 2) {
      node = this.child(node, steps[index], steps[index + 1]);
      if (!node) return null;
    }
    return node;
  }

  child(parent, documentName, id) {
    if (parent?.documentName === "Token") {
      const actor = documentName === "Actor" ? parent.actor : null;
      return actor?.parent && actor._source._id === id ? actor : null;
    }
    const source = withId(this.#list(parent, documentName), id);
    return source ? this.node(documentName, source, parent) : null;
  }

  #list(parent, documentName) {
    const field = (parent ? EMBEDDED[parent.documentName] : WORLD_COLLECTIONS)?.[documentName];
    if (!field) throw new Error(`${parent?.documentName ?? "A world"} holds no ${documentName} documents.`);
    return ((parent?._source ?? this.data)[field] ??= []);
  }

  /** The stored object that takes changes to a node. An item of a synthetic actor is first copied into the delta. */
  #writable(node) {
    const { documentName, parent, _source: source } = node;
    if (parent?.documentName === "Token") return (parent._source.delta ??= {});
    if (!parent) return source;
    const list = (this.#writable(parent)[EMBEDDED[parent.documentName][documentName]] ??= []);
    if (!withId(list, source._id)) list.push(deepClone(source));
    return withId(list, source._id);
  }

  apply(operation) {
    const { action, documentName, parentUuid } = operation;
    if (action === "setting") return void (this.data.settings[operation.key] = operation.value);
    const parent = parentUuid ? this.find(parentUuid) : null;
    if (parentUuid && !parent) throw new Error(`The parent ${parentUuid} does not exist.`);
    this.#write(operation, parent);
    const turn = operation.options?.combatTurn;
    if (documentName === "Combatant" && turn !== undefined) parent._source.turn = turn;
  }

  #write(operation, parent) {
    const { action, documentName } = operation;
    const existing = (id) => this.child(parent, documentName, id) ?? missing(documentName, id);
    if (action === "update") {
      const nodes = operation.updates.map(({ _id }) => existing(_id));
      return nodes.forEach((node, index) => this.#update(node, operation.updates[index]));
    }
    const field = EMBEDDED[parent?.documentName]?.[documentName];
    const list = parent ? (this.#writable(parent)[field] ??= []) : this.#list(null, documentName);
    if (action === "create") {
      const taken = operation.data.find(({ _id }) => this.child(parent, documentName, _id));
      if (taken) throw new Error(`The ${documentName} id ${taken._id} already exists.`);
      for (const source of operation.data) {
        remove(list, source._id);
        list.push(deepClone(source));
      }
      return;
    }
    operation.ids.forEach(existing);
    for (const id of operation.ids) {
      remove(list, id);
      if (withId(this.#baseOf(parent)?.[field], id)) list.push({ _id: id, _tombstone: true });
    }
  }

  #baseOf(node) {
    return node?.parent?.documentName === "Token" ? withId(this.data.actors, node._source._id) : undefined;
  }

  #update(node, changes) {
    const target = this.#writable(node);
    applyChanges(target, { ...changes, _id: undefined });
    const base = this.#baseOf(node);
    for (const field of Object.values(EMBEDDED.Actor).filter((name) => base && name in changes)) {
      const dropped = (base[field] ?? []).filter(({ _id }) => !withId(target[field], _id));
      target[field].push(...dropped.map(({ _id }) => ({ _id, _tombstone: true })));
    }
  }
}

function missing(documentName, id) {
  throw new Error(`${documentName} "${id}" does not exist.`);
}
