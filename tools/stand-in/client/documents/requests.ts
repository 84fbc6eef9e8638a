/** The requesting side of a write: the `_pre*` methods and hooks, validation, and the trip to the server. */
import { difference, expandObject, isEmpty, isPlain, randomID } from "../../shared/objects.ts";
import { EMBEDDED } from "../../shared/store.ts";
import { track } from "../activity.ts";
import { listen, send } from "../connection.ts";
import { CONFIG, game, session, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { collectionOf, receive } from "./responses.ts";

const PAYLOADS = { create: "data", update: "updates", delete: "ids" };
const REFUSED = Symbol("refused");
const UNCHANGED = Symbol("unchanged");

function existing(documentName, id, parent) {
  const document = parent?.documentName === "Token" ? parent.actor : collectionOf(documentName, parent).get(id);
  if (!document || document.id !== id) throw new Error(`${documentName} "${id}" does not exist.`);
  return document;
}

const allowed = (hook, options, ...parameters) =>
  options.noHook || Hooks.call(hook, ...parameters, options, game.userId);

/** An update to an embedded collection merges its entries by id. */
function mergeEmbedded(document, changes) {
  for (const field of Object.values(EMBEDDED[document.documentName] ?? {}).filter((name) => name in changes)) {
    const entries = new Map(document[field].map((child) => [child.id, child.toObject()]));
    for (const entry of changes[field]) {
      const child = document[field].get(entry._id);
      entries.set(entry._id ?? randomID(), child ? { ...child.toObject(), ...child.$preview(entry).after } : entry);
    }
    changes[field] = [...entries.values()];
  }
}

const STEPS = {
  async create(input, documentName, options) {
    const data = expandObject(input.toObject?.() ?? input);
    if (!options.keepId) delete data._id;
    const document = new CONFIG[documentName].documentClass(data, { parent: options.parent });
    if ((await document._preCreate(data, options, game.user)) === false) return REFUSED;
    if (!allowed(`preCreate${documentName}`, options, document, data)) return REFUSED;
    const source = document.toObject();
    source._id ??= randomID();
    if (source.ownership && !options.parent) source.ownership[game.userId] ??= 3;
    if (source._stats) Object.assign(source._stats, { createdTime: Date.now(), modifiedTime: Date.now() });
    return source;
  },

  async update(input, documentName, options) {
    const document = existing(documentName, input._id, options.parent);
    const changes = document.$migrateChanges(expandObject(input));
    if ((await document._preUpdate(changes, options, game.user)) === false) return REFUSED;
    if (!allowed(`preUpdate${documentName}`, options, document, changes)) return REFUSED;
    const moved = await document.$planMovement?.(changes, options);
    if (options.recursive) mergeEmbedded(document, changes);
    const { before, after } = document.$preview(expandObject({ ...changes, _id: undefined }), options);
    const diff = difference(before, after, options.diff ? {} : changes);
    if (isEmpty(diff)) return moved === false ? REFUSED : UNCHANGED;
    if (document._source._stats && !document.isToken) diff._stats = { ...diff._stats, modifiedTime: Date.now() };
    return { ...diff, _id: document.id };
  },

  async delete(id, documentName, options) {
    if (collectionOf(documentName, options.parent).invalidDocumentIds.has(id)) return id;
    const document = existing(documentName, id, options.parent);
    if ((await document._preDelete(options, game.user)) === false) return REFUSED;
    return allowed(`preDelete${documentName}`, options, document) ? id : REFUSED;
  },
};

const holdsFrozen = (data) =>
  (isPlain(data) || Array.isArray(data)) && (Object.isFrozen(data) || Object.values(data).some(holdsFrozen));

async function prepare({ action, documentName, parent = null, pack = parent?.pack, ...rest }) {
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  const { [PAYLOADS[action]]: inputs, ...given } = rest;
  if (!Array.isArray(inputs)) throw new Error(`A "${action}" operation needs an array named "${PAYLOADS[action]}".`);
  if (holdsFrozen(inputs)) throw new Error(`The data for a ${documentName} is frozen, and Foundry may change it.`);
  const options = {
    action,
    render: true,
    ...(action === "update" && { diff: true, recursive: true }),
    ...given,
    parent,
  };
  const results = [];
  for (const input of inputs) results.push(await STEPS[action](input, documentName, options));
  const entries = results.filter((result) => typeof result !== "symbol");
  CONFIG[documentName].documentClass.$preOperation?.(entries, options);
  const wire = { action, documentName, parentUuid: parent?.uuid ?? null, [PAYLOADS[action]]: entries };
  return { entries, refused: results.includes(REFUSED), wire: { ...wire, options: { ...options, parent: undefined } } };
}

export function checkNotPreparing() {
  if (session.preparing > 0) throw new Error("A write was attempted during data preparation.");
}

/** Sends operations as they go on the wire, and applies those that the server accepted. */
export async function write(operations, batch = false) {
  listen();
  const apply = (reply) => (reply.operations ?? []).map((operation) => receive(operation, game.userId));
  return send({ type: "write", operations, batch }, apply).catch((error) => {
    ui.notifications.error(error.message);
    throw error;
  });
}

export function modify(operation) {
  checkNotPreparing();
  const run = async () => {
    const { entries, wire } = await prepare(operation);
    return entries.length > 0 ? (await write([wire]))[0] : [];
  };
  return track(run());
}

function checkNoRebirth(operations) {
  const keys = ({ parentUuid, documentName }, ids) => ids.map((id) => `${parentUuid ?? "World"}.${documentName}.${id}`);
  const deleted = new Set(operations.flatMap((operation) => keys(operation, operation.ids ?? [])));
  const created = operations.flatMap((operation) => keys(operation, operation.data?.map(({ _id }) => _id) ?? []));
  const reborn = created.find((key) => deleted.has(key));
  if (reborn) throw new Error(`One batch both deletes and creates ${reborn}.`);
}

/** Every operation is prepared against the state before the batch, and one refusal cancels them all. */
export function modifyBatch(operations) {
  checkNotPreparing();
  const run = async () => {
    if (operations.length === 0) throw new Error("The batch is empty.");
    const wires = [];
    for (const operation of operations) {
      const { entries, refused, wire } = await prepare(operation);
      if (refused) return [];
      if (entries.length === 0) {
        throw new Error(`The batch's ${wire.action} of ${wire.documentName} is empty or changes nothing.`);
      }
      wires.push(wire);
    }
    checkNoRebirth(wires);
    return write(wires, true);
  };
  return track(run());
}
