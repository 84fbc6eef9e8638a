import { getProperty } from "../../shared/objects.ts";
import { levelOf, LEVELS } from "../../shared/permissions.ts";
import { EMBEDDED } from "../../shared/store.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { NumberField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { CONFIG, game, guarded, session } from "../globals.ts";
import { DocumentCollection } from "./collections.ts";
import { modify } from "./requests.ts";
import { modelFor, SCHEMAS } from "./schemas.ts";

const embeddedIn = (document) => Object.entries(EMBEDDED[document.documentName] ?? {});

function clampNumbers(schema, changes) {
  for (const [key, value] of Object.entries(changes)) {
    const field = schema.fields[key];
    if (field?.fields && value) clampNumbers(field, value);
    else if (field instanceof NumberField && Number.isFinite(value)) changes[key] = field.$cast(value, key);
  }
}

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** As in Foundry, a document prepares its data while it is constructed, before a subclass's own fields exist. */
export class Document extends DataModel {
  static defineSchema() {
    return SCHEMAS[this.documentName]();
  }

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data = [], options = {}) {
    return modify({ ...options, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates = [], options = {}) {
    return modify({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids = [], options = {}) {
    return modify({ ...options, action: "delete", documentName: this.documentName, ids });
  }

  _configure({ pack = this.parent?.pack ?? null }) {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} }, $state: { value: {} } });
    for (const [name, field] of embeddedIn(this)) {
      Object.defineProperty(this, field, { value: new DocumentCollection(name, this) });
    }
  }

  _initialize({ $unprepared = false } = {}) {
    super._initialize();
    this.$state.fresh = true;
    if (!$unprepared) this.$prepare();
  }

  /** Takes new cleaned data and stays the same object. */
  $adopt(source) {
    for (const key of Object.keys(this._source)) if (!(key in source)) delete this._source[key];
    Object.assign(this._source, source);
    this.$state.fresh = false;
    return this;
  }

  /** Prepares the document, from its source again if it has been prepared before. */
  $prepare() {
    if (!this.$state.fresh) this._initialize({ $unprepared: true });
    this.$state.fresh = false;
    session.preparing += 1;
    guarded(() => this.prepareData());
    session.preparing -= 1;
  }

  /** Foundry hands an update's partial data to `migrateData` too, and cleans it before `_preUpdate` sees it. */
  $migrateChanges(changes) {
    this.constructor.$migrate(changes);
    const model = changes.system && modelFor(this.documentName, this._source.type);
    if (model) clampNumbers(model.schema, model.$migrate(changes.system));
    return changes;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get uuid() {
    if (this.id === null) return null;
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded() {
    return this.parent !== null;
  }

  get inCompendium() {
    return this.pack !== null;
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    const Sheet = sheetClassFor(this);
    return Sheet ? (this.$state.sheet ??= new Sheet({ document: this })) : null;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    const level = this.pack ? game.packs.get(this.pack).getUserLevel(user) : levelOf(user._source, this);
    return exact ? level === wanted : level >= wanted;
  }

  prepareData() {
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const [, field] of embeddedIn(this)) for (const child of this[field]) child.$prepare();
  }

  prepareDerivedData() {}

  render(force = false, options = {}) {
    for (const application of Object.values(this.apps)) application.render({ ...options, force });
  }

  clone(changes = {}, { keepId = false } = {}) {
    const data = { ...this.toObject(), _id: keepId ? this.id : null };
    const copy = new this.constructor(data, { parent: this.parent, pack: this.pack });
    copy.updateSource(changes);
    return copy;
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  async update(changes = {}, options = {}) {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name) {
    const entry = embeddedIn(this).find((names) => names.includes(name));
    if (!entry) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return this[entry[1]];
  }

  createEmbeddedDocuments(name, data, options) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name, updates, options) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name, ids, options) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async _preCreate() {}

  async _preUpdate() {}

  async _preDelete() {}

  _onCreate() {}

  _onUpdate() {}

  _onDelete() {
    for (const application of Object.values(this.apps)) application.close();
  }
}
