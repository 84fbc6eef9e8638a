/** One world on the server: it checks, orders and broadcasts the writes of its clients. */
import { deepClone, randomID } from "../shared/objects.ts";
import { can, mayModify, ROLES } from "../shared/permissions.ts";
import { Store } from "../shared/store.ts";

const DEFAULT_USERS = [
  { name: "GM", role: ROLES.GAMEMASTER },
  { name: "Player", role: ROLES.PLAYER },
];
const USER_COLORS = ["#e8833a", "#4aa3df", "#6bbf59", "#c678dd", "#e5c04b", "#e0607e", "#45c4b0"];

function userData(user, index) {
  const { role = ROLES.PLAYER, ...rest } = typeof user === "string" ? { name: user } : user;
  const _id = rest.name
    .replace(/[^a-z0-9]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
  return { _id, color: USER_COLORS[index % USER_COLORS.length], role: ROLES[role] ?? role, ...rest };
}

export class World {
  clients = new Set();
  /** Every accepted request, in order: `{ userId, batch, operations }`. */
  writes = [];
  /** Faces that the next dice will show, whoever rolls them. */
  dice = [];
  seed = null;
  #cut = null;

  constructor(system, { id = randomID(), users, data = {}, settings = {}, latency = 0, packs = [] } = {}) {
    this.id = id;
    this.system = system;
    this.latency = latency;
    this.packs = [...system.packs, ...packs.map((pack) => ({ packageType: "world", packageName: "world", ...pack }))];
    this.load({
      ...data,
      users: (users ?? data.users ?? DEFAULT_USERS).map(userData),
      settings: { ...data.settings, ...settings },
    });
  }

  load(data) {
    this.store = new Store(deepClone({ users: this.store?.data.users, ...data }));
  }

  user(nameOrId) {
    return this.store.data.users.find(({ name, _id }) => name === nameOrId || _id === nameOrId);
  }

  /** Makes the next batch stop after `count` operations. */
  cutNextBatch(count, { reject = false } = {}) {
    this.#cut = { count, reject };
  }

  setDice({ faces = this.dice, seed = this.seed }) {
    Object.assign(this, { dice: faces, seed });
    this.#broadcast({ type: "dice", queued: faces.length > 0, seed });
  }

  connect(socket, userId) {
    const client = { socket, userId, targets: [], up: Promise.resolve(), down: Promise.resolve() };
    this.#broadcast({ type: "presence", userId, active: true });
    this.clients.add(client);
    socket.on("message", (text) => this.#delay(client, "up", () => this.#handle(client, text)));
    socket.on("close", () => this.#delay(client, "up", () => this.#disconnect(client)));
    this.#send(client, {
      type: "welcome",
      userId,
      manifest: this.system.manifest,
      data: this.store.data,
      packs: this.packs.map(packSummary),
      online: [...this.clients].map((other) => ({ userId: other.userId, targets: other.targets })),
      dice: { queued: this.dice.length > 0, seed: this.seed },
    });
  }

  #disconnect(client) {
    this.clients.delete(client);
    const stillHere = [...this.clients].some(({ userId }) => userId === client.userId);
    if (!stillHere) this.#broadcast({ type: "presence", userId: client.userId, active: false });
  }

  /** Each direction of each connection is a queue, so that latency never reorders one client's messages. */
  #delay(client, direction, deliver) {
    const wait = typeof this.latency === "function" ? this.latency(this.user(client.userId)?.name) : this.latency;
    const due = wait > 0 ? new Promise((resolve) => setTimeout(resolve, wait)) : null;
    client[direction] = client[direction].then(() => due).then(deliver);
  }

  #send(client, message) {
    const text = JSON.stringify(message);
    this.#delay(client, "down", () => client.socket.send(text));
  }

  #broadcast(message, except) {
    for (const client of this.clients) if (client !== except) this.#send(client, message);
  }

  #handle(client, text) {
    const reply = { type: "reply" };
    try {
      const request = JSON.parse(text);
      reply.id = request.id;
      if (request.type === "write") this.#write(client, request, reply);
      else if (request.type === "dice") reply.faces = this.dice.splice(0, request.count);
      else if (request.type === "pack") reply.documents = this.packs.find(isPack(request.pack)).documents;
      else if (request.type === "targets") {
        client.targets = request.ids;
        this.#broadcast({ type: "targets", userId: client.userId, ids: request.ids }, client);
      }
    } catch (error) {
      reply.error = error.message;
    }
    this.#send(client, reply);
  }

  #write(client, { operations, batch }, reply) {
    const { userId } = client;
    for (const operation of operations) this.#authorize(this.user(userId), operation);
    const cut = batch ? this.#cut : null;
    if (batch) this.#cut = null;
    const applied = (reply.operations = []);
    try {
      for (const operation of operations.slice(0, cut?.count)) {
        this.store.apply(operation);
        applied.push(operation);
      }
      if (cut?.reject) throw new Error("The server stopped part of the way through the batch.");
    } finally {
      if (applied.length > 0) {
        this.writes.push({ userId, batch, operations: applied });
        this.#broadcast({ type: "write", userId, operations: applied }, client);
      }
    }
  }

  #authorize(user, { action, documentName, parentUuid, data, updates, ids, key }) {
    const refuse = (what) => {
      throw new Error(`User ${user.name} lacks permission to ${what}.`);
    };
    if (action === "setting") return can(user, "SETTINGS_MODIFY") || refuse(`change the setting ${key}`);
    const parent = parentUuid ? this.store.find(parentUuid) : null;
    if (parentUuid && !parent) throw new Error(`The parent ${parentUuid} does not exist.`);
    for (const entry of data ?? updates ?? ids.map((_id) => ({ _id }))) {
      const node = data
        ? this.store.node(documentName, entry, parent)
        : this.store.child(parent, documentName, entry._id);
      if (!node) throw new Error(`${documentName} "${entry._id}" does not exist.`);
      if (!mayModify(user, action, node, entry)) refuse(`${action} ${documentName} [${entry._id}]`);
    }
  }
}

const packId = (pack) => `${pack.packageName}.${pack.name}`;
const isPack = (id) => (pack) => packId(pack) === id;

function packSummary({ documents, ...metadata }) {
  const index = documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder }));
  return { metadata: { ...metadata, id: packId(metadata) }, index };
}
