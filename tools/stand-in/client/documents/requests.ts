/** The requesting side of a write: the `_pre*` methods and hooks, validation, and the trip to the server. */
import {
  difference,
  expandObject,
  isDeletion,
  isEmpty,
  isPlain,
  randomID,
  type Data,
  type Stored,
} from "../../shared/objects.ts";
import { LEVELS, type Action } from "../../shared/permissions.ts";
import { entriesOf, type DocumentOperation, type Operation, type Payload, type Reply } from "../../shared/protocol.ts";
import { childrenOf, listIn } from "../../shared/store.ts";
import { track } from "../activity.ts";
import { listen, send } from "../connection.ts";
import { messageOf } from "../data/failure.ts";
import { configFor, game, session, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";
import { collectionOf, receive } from "./responses.ts";
import { tokenActorOf } from "./uuid.ts";

/** Whatever else a caller adds reaches the hooks, on every client. */
export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
  action?: Action;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
  render?: boolean;
}

export interface WriteRequest extends WriteOptions {
  action: Action;
  documentName: string;
}

const PAYLOADS = { create: "data", update: "updates", delete: "ids" };
const REFUSED = Symbol("refused");
const UNCHANGED = Symbol("unchanged");

type Step = (input: unknown, documentName: string, options: WriteOptions) => Promise<Stored | symbol>;

/** An invalid document can be updated and deleted too. */
async function existing(documentName: string, id: string, options: WriteOptions): Promise<Document> {
  const { parent, pack } = options;
  if (pack && !parent) await game.packs.get(pack)?.getDocument(id);
  const collection = parent?.documentName === "Token" ? null : collectionOf(documentName, options);
  const document = collection
    ? (collection.get(id) ?? collection.getInvalid(id, { strict: false }))
    : tokenActorOf(parent);
  if (!document || document.id !== id) throw new Error(`${documentName} "${id}" does not exist.`);
  return document;
}

const allowed = (hook: string, options: WriteOptions, ...parameters: unknown[]) =>
  options.noHook || Hooks.call(hook, ...parameters, options, game.userId);

/** An update to an embedded collection merges its entries by id. */
function mergeEmbedded(document: Document, changes: Data): void {
  for (const [name, field] of childrenOf(document.documentName).filter(([, key]) => key in changes)) {
    const collection = document.getEmbeddedCollection(name);
    const entries = new Map(collection._source.map((source): [string, Data] => [source._id, source]));
    for (const entry of listIn(changes, field)) {
      const child = collection.get(entry._id);
      entries.set(
        entry._id ?? randomID(),
        child ? { ...child._source, ...child.$preview(child.$cleanChanges(entry)).after } : entry,
      );
    }
    changes[field] = [...entries.values()];
  }
}

/** A level keeps its id, since tokens name it. */
function renewChildIds(documentName: string, source: Data): void {
  for (const [name, field] of childrenOf(documentName).filter(([kind]) => kind !== "Level")) {
    for (const child of listIn(source, field)) renewChildIds(name, Object.assign(child, { _id: randomID() }));
  }
}

const STEPS: Record<Action, Step> = {
  async create(input, documentName, options) {
    const data = expandObject(isPlain(input) ? input : (input as Document).toObject());
    if (!options.keepId) delete data._id;
    const document = new (configFor(documentName).documentClass)(data, { parent: options.parent, pack: options.pack });
    const shown = session.switches.preCreateData === "asGiven" ? data : document.toObject();
    if ((await document._preCreate(shown, options, game.user)) === false) return REFUSED;
    if (!allowed(`preCreate${documentName}`, options, document, shown)) return REFUSED;
    const source = document.toObject();
    if (!(options.keepEmbeddedIds ?? session.switches.embeddedIds === "kept")) renewChildIds(documentName, source);
    if (isPlain(source.ownership) && !options.parent) source.ownership[game.userId] ??= LEVELS.OWNER;
    if (isPlain(source._stats)) Object.assign(source._stats, { createdTime: Date.now(), modifiedTime: Date.now() });
    return { ...source, _id: document.id ?? randomID() };
  },

  async update(input, documentName, options) {
    const document = await existing(documentName, (input as Stored)._id, options);
    const given = document.$cleanChanges(input as Stored, options);
    if ((await document._preUpdate(given, options, game.user)) === false) return REFUSED;
    if (!allowed(`preUpdate${documentName}`, options, document, given)) return REFUSED;
    const settled = await document.$settleChanges(given, options);
    if (options.recursive) mergeEmbedded(document, given);
    const changes = expandObject({ ...given, _id: undefined });
    const { before, after } = document.$preview(changes);
    const diff = difference(before, after, changes, !options.diff);
    if (isEmpty(diff)) return settled ? UNCHANGED : REFUSED;
    if (document._source._stats && options.parent?.documentName !== "Token") {
      diff._stats = { ...(diff._stats as Data), modifiedTime: Date.now() };
    }
    return { ...diff, _id: document.id };
  },

  async delete(id, documentName, options) {
    const document = await existing(documentName, id as string, options);
    if ((await document._preDelete(options, game.user)) === false) return REFUSED;
    return allowed(`preDelete${documentName}`, options, document) ? { _id: document.id } : REFUSED;
  },
};

const holdsFrozen = (data: unknown): boolean =>
  (isPlain(data) || Array.isArray(data)) &&
  !isDeletion(data) &&
  (Object.isFrozen(data) || Object.values(data).some(holdsFrozen));

function payloadOf(action: Action, entries: Stored[]): Payload {
  if (action === "delete") return { action, ids: entries.map(({ _id }) => _id) };
  return action === "create" ? { action, data: entries } : { action, updates: entries };
}

async function prepare(request: WriteRequest): Promise<{ refused: boolean; wire: DocumentOperation }> {
  const { action, documentName, parent = null, pack = parent?.pack, ...rest } = request;
  if (pack) await game.packs.get(pack, { strict: true }).$openForWriting();
  const { [PAYLOADS[action]]: inputs, ...given } = rest;
  if (!Array.isArray(inputs)) throw new Error(`A "${action}" operation needs an array named "${PAYLOADS[action]}".`);
  if (holdsFrozen(inputs)) throw new Error(`The data for a ${documentName} is frozen, and Foundry may change it.`);
  const defaults = { action, render: true, ...(action === "update" && { diff: true, recursive: true }) };
  const options: WriteOptions = { ...defaults, ...given, parent, ...(pack && { pack }) };
  const results = [];
  for (const input of inputs) results.push(await STEPS[action](input, documentName, options));
  const entries = results.filter((result) => typeof result !== "symbol");
  configFor(documentName).documentClass.$preOperation(entries, options);
  const parentUuid = parent?.uuid?.replace(`Compendium.${pack}.`, "") ?? null;
  const address = { documentName, parentUuid, ...(pack && { pack }) };
  const wire = { ...payloadOf(action, entries), ...address, options: { ...options, parent: undefined } };
  return { refused: results.includes(REFUSED), wire };
}

export function checkNotPreparing(): void {
  if (session.preparing > 0) throw new Error("A write was attempted during data preparation.");
}

/** Sends operations as they go on the wire, and applies those that the server accepted. */
export async function write(operations: Operation[], batch = false): Promise<Document[][]> {
  listen();
  const apply = (reply: Reply) => (reply.operations ?? []).map((operation) => receive(operation, game.userId));
  return send({ type: "write", operations, batch }, apply).catch((error: unknown) => {
    ui.notifications.error(messageOf(error));
    throw error;
  });
}

export function modify(request: WriteRequest): Promise<Document[]> {
  checkNotPreparing();
  const run = async () => {
    const { wire } = await prepare(request);
    return entriesOf(wire).length > 0 ? (await write([wire])).flat() : [];
  };
  return track(run());
}

const CORE_OPTIONS = ["action", "render", "diff", "recursive", "keepId", "animate", "combatTurn", "_movement"];

function withCoreOptions({ options = {}, ...wire }: DocumentOperation): DocumentOperation {
  return {
    ...wire,
    options: Object.fromEntries(Object.entries(options).filter(([key]) => CORE_OPTIONS.includes(key))),
  };
}

function checkNoRebirth(operations: DocumentOperation[]): void {
  const uuids = (action: Action) =>
    operations
      .filter((operation) => operation.action === action)
      .flatMap((wire) => entriesOf(wire).map(({ _id }) => `${wire.parentUuid ?? "World"}.${wire.documentName}.${_id}`));
  const deleted = new Set(uuids("delete"));
  const reborn = uuids("create").find((uuid) => deleted.has(uuid));
  if (reborn) throw new Error(`One batch both deletes and creates ${reborn}.`);
}

/** Every operation is prepared against the state before the batch, and one refusal cancels them all. */
export function modifyBatch(requests: WriteRequest[]): Promise<Document[][]> {
  checkNotPreparing();
  const run = async () => {
    if (requests.length === 0) throw new Error("The batch is empty.");
    const wires = [];
    for (const request of requests) {
      const { refused, wire } = await prepare(request);
      if (refused) return [];
      if (entriesOf(wire).length === 0) {
        throw new Error(`The batch's ${wire.action} of ${wire.documentName} is empty or changes nothing.`);
      }
      wires.push(session.switches.batchOptions === "passed" ? wire : withCoreOptions(wire));
    }
    checkNoRebirth(wires);
    return write(wires, true);
  };
  return track(run());
}
