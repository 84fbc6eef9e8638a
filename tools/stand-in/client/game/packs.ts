import { deepClone, getProperty, setProperty } from "../../shared/objects.ts";
import { LEVELS, ROLES } from "../../shared/permissions.ts";
import { send } from "../connection.ts";
import { Collection } from "../data/collection.ts";
import { CONFIG, events, game } from "../globals.ts";

/** An embedded document comes with its default index fields only. */
const indexEntry = ({ _id, name, img, type, sort }) => ({ _id, name, img, type, sort });

/** A compendium. It is always locked, and an entry that does not fit its schema throws when it is loaded. */
export class CompendiumCollection extends Collection {
  #stored;

  constructor({ metadata, index }) {
    super();
    this.metadata = { ...metadata, label: game.i18n.$label(metadata.label ?? metadata.name) };
    this.index = new Collection(index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]));
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get title() {
    return this.metadata.label;
  }

  get locked() {
    return true;
  }

  get visible() {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
    const ownership = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Math.max(0, ...ownership.filter(([role]) => user.role >= ROLES[role]).map(([, level]) => LEVELS[level]));
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #load() {
    const byId = ({ documents = [] }) => new Map(documents.map((source) => [source._id, source]));
    return (this.#stored ??= send({ type: "pack", pack: this.collection }, byId));
  }

  async getIndex({ fields = [] } = {}) {
    for (const source of (await this.#load()).values()) {
      for (const path of fields) {
        const value = path === "items" ? source.items?.map(indexEntry) : getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id), path, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id) {
    const source = (await this.#load()).get(id);
    if (!source) return null;
    if (!this.has(id)) this.set(id, new CONFIG[this.documentName].documentClass(source, { pack: this.collection }));
    return this.get(id);
  }

  async getDocuments(query = {}) {
    const matches = (source) => Object.entries(query).every(([path, wanted]) => getProperty(source, path) === wanted);
    return Promise.all([...(await this.#load()).values()].filter(matches).map(({ _id }) => this.getDocument(_id)));
  }

  render() {
    events.emit("openPack", this);
  }
}
