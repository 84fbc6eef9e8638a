/** A world's stored data, and what a write does to it. The server holds the truth and each client a mirror. */
import { applyChanges, deepClone, randomID, type Data, type Stored } from "./objects.ts";
import type { Owned, UserData } from "./permissions.ts";
import type { DocumentOperation, Operation } from "./protocol.ts";

export interface WorldData extends Data {
  settings: Data;
  users: UserData[];
}

/** Stored data in the shape of a document, as far as the permission rules need one. */
export interface StoreNode extends Owned {
  _source: Stored;
  parent: StoreNode | null;
  readonly actor: StoreNode | null;
}

export const WORLD_COLLECTIONS: Record<string, string> = {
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

const ACTOR_CHILDREN = { Item: "items", ActiveEffect: "effects" };

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: ACTOR_CHILDREN,
  Item: { ActiveEffect: "effects" },
  Scene: { Level: "levels", Token: "tokens", Wall: "walls", Region: "regions" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** The kinds of document that one holds, each with its field. */
export const childrenOf = (documentName: string): [name: string, field: string][] =>
  Object.entries(EMBEDDED[documentName] ?? {});

/** The field in which a parent, or else the world, keeps a kind of document. */
export function fieldFor(documentName: string, parent: { documentName: string } | null): string {
  const field = (parent ? EMBEDDED[parent.documentName] : WORLD_COLLECTIONS)?.[documentName];
  if (!field) throw new Error(`${parent?.documentName ?? "A world"} holds no ${documentName} documents.`);
  return field;
}

export const listIn = (source: Data | undefined, field: string): Stored[] => (source?.[field] ?? []) as Stored[];
const ownListIn = (source: Data, field: string) => (source[field] ??= []) as Stored[];
const withId = (list: Stored[], id: unknown) => list.find((entry) => entry._id === id);

function remove(list: Stored[], id: string): void {
  const index = list.findIndex((entry) => entry._id === id);
  if (index >= 0) list.splice(index, 1);
}

/** Gives an id to a document and to everything in it that lacks one. */
export function assignIds(documentName: string, source: Data): Stored {
  source._id ??= randomID();
  for (const [childName, field] of childrenOf(documentName)) {
    for (const child of listIn(source, field)) assignIds(childName, child);
  }
  if (documentName === "Token" && source.delta) assignIds("Actor", source.delta as Data);
  return source as Stored;
}

/** An unlinked token's actor: whatever the delta does not mention follows the base actor. */
export function syntheticActor(base: Stored, token: Data): Stored {
  const delta = (token.delta ?? {}) as Data;
  const actor = { ...base };
  for (const key of ["name", "type", "img"]) actor[key] = delta[key] ?? base[key];
  for (const key of ["system", "flags", "ownership"]) {
    actor[key] = applyChanges(deepClone(base[key] ?? {}) as Data, (delta[key] ?? {}) as Data);
  }
  for (const field of Object.values(ACTOR_CHILDREN)) {
    const byId = new Map([...listIn(base, field), ...listIn(delta, field)].map((entry) => [entry._id, entry]));
    actor[field] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** Holds a world, or the documents of one compendium. */
export class Store {
  readonly data: WorldData;

  constructor(data: Data = {}) {
    this.data = { settings: {}, users: [], ...data };
    for (const [documentName, field] of Object.entries(WORLD_COLLECTIONS)) {
      for (const source of ownListIn(this.data, field)) assignIds(documentName, source);
    }
  }

  static ofPack(documentName: string, documents: Data[]): Store {
    return new Store({ [fieldFor(documentName, null)]: documents });
  }

  list(documentName: string, parent: StoreNode | null = null): Stored[] {
    return ownListIn(parent?._source ?? this.data, fieldFor(documentName, parent));
  }

  node(documentName: string, source: Stored, parent: StoreNode | null): StoreNode {
    const actorOf = (node: StoreNode) => this.#actorOf(node);
    return {
      documentName,
      _source: source,
      parent,
      get actor() {
        return actorOf(this);
      },
    };
  }

  #actorOf(node: StoreNode): StoreNode | null {
    const { documentName, _source: source } = node;
    if (documentName === "Combatant" && source.tokenId) {
      const sceneId = source.sceneId ?? node.parent?._source.scene;
      const token = this.find(["Scene", sceneId, "Token", source.tokenId].join("."));
      if (token) return token.actor;
    }
    const base = withId(this.list("Actor"), source.actorId);
    if (!base) return null;
    if (documentName !== "Token" || source.actorLink) return this.node("Actor", base, null);
    return this.node("Actor", syntheticActor(base, source), node);
  }

  find(uuid: string): StoreNode | null {
    const steps = uuid.split(".");
    let node: StoreNode | null = null;
    while (steps.length > 0) {
      const [documentName, id] = steps.splice(0, 2) as [string, string];
      node = this.child(node, documentName, id);
      if (!node) return null;
    }
    return node;
  }

  child(parent: StoreNode | null, documentName: string, id: string): StoreNode | null {
    if (parent?.documentName === "Token") {
      const actor = documentName === "Actor" ? parent.actor : null;
      return actor?.parent && actor._source._id === id ? actor : null;
    }
    const source = withId(this.list(documentName, parent), id);
    return source ? this.node(documentName, source, parent) : null;
  }

  /** Like `child`, but the document has to be there. */
  existing(parent: StoreNode | null, documentName: string, id: string): StoreNode {
    const node = this.child(parent, documentName, id);
    if (!node) throw new Error(`${documentName} "${id}" does not exist.`);
    return node;
  }

  parentOf({ parentUuid }: DocumentOperation): StoreNode | null {
    const parent = parentUuid ? this.find(parentUuid) : null;
    if (parentUuid && !parent) throw new Error(`The parent ${parentUuid} does not exist.`);
    return parent;
  }

  /** The stored object that takes changes to a node. An item of a synthetic actor is first copied into the delta. */
  #writable({ documentName, parent, _source: source }: StoreNode): Data {
    if (parent?.documentName === "Token") return (parent._source.delta ??= {}) as Data;
    if (!parent) return source;
    const list = ownListIn(this.#writable(parent), fieldFor(documentName, parent));
    const own = withId(list, source._id) ?? deepClone(source);
    if (!list.includes(own)) list.push(own);
    return own;
  }

  apply(operation: Operation): void {
    if (operation.action === "setting") return void (this.data.settings[operation.key] = operation.value);
    const parent = this.parentOf(operation);
    this.#write(operation, parent);
    const turn = operation.options?.combatTurn;
    if (parent?.documentName === "Combat" && turn !== undefined) parent._source.turn = turn;
  }

  #write(operation: DocumentOperation, parent: StoreNode | null): void {
    const { documentName } = operation;
    const existing = (id: string) => this.existing(parent, documentName, id);
    if (operation.action === "update") {
      const updates = operation.updates.map((changes) => ({ node: existing(changes._id), changes }));
      for (const { node, changes } of updates) this.#update(node, changes);
      return;
    }
    const field = fieldFor(documentName, parent);
    const list = ownListIn(parent ? this.#writable(parent) : this.data, field);
    if (operation.action === "create") {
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
      if (withId(listIn(this.#baseOf(parent), field), id)) list.push({ _id: id, _tombstone: true });
    }
  }

  #baseOf(node: StoreNode | null): Stored | undefined {
    return node?.parent?.documentName === "Token" ? withId(this.list("Actor"), node._source._id) : undefined;
  }

  #update(node: StoreNode, changes: Data): void {
    const target = this.#writable(node);
    applyChanges(target, { ...changes, _id: undefined });
    const base = this.#baseOf(node);
    for (const field of Object.values(ACTOR_CHILDREN).filter((name) => base && name in changes)) {
      const list = ownListIn(target, field);
      const dropped = listIn(base, field).filter(({ _id }) => !withId(list, _id));
      list.push(...dropped.map(({ _id }) => ({ _id, _tombstone: true })));
    }
  }
}
