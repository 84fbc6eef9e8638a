import { deepClone, getProperty, type Data, type Stored } from "../../shared/objects.ts";
import { levelOf, LEVELS, mayModify, type Action, type Level } from "../../shared/permissions.ts";
import type { DocumentOperation } from "../../shared/protocol.ts";
import { childrenOf } from "../../shared/store.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { configFor, game, guarded, session } from "../globals.ts";
import { DocumentCollection } from "./collections.ts";
import type { User } from "./others.ts";
import { modify, type WriteOptions } from "./requests.ts";
import { schemaFor } from "./schemas.ts";

export interface DocumentContext extends ModelContext {
  parent?: Document | null;
  pack?: string | null;
  $unprepared?: boolean;
}

export type DocumentClass<Instance extends Document = Document> = Omit<typeof Document, "prototype"> & {
  prototype: Instance;
} & (new (data?: Data, context?: DocumentContext) => Instance);

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** As in Foundry, a document prepares its data while it is constructed, before a subclass's own fields exist. */
export class Document extends DataModel {
  declare static documentName: string;

  declare readonly _source: Stored;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare readonly $state: { fresh?: boolean; sheet?: ApplicationV2 };
  declare _id: string;
  declare flags: Data;
  // Not every kind of document has these.
  declare name?: string;
  declare img?: string | null;
  declare type?: string;
  declare system?: TypeDataModel | Data;

  constructor(data?: Data, context?: DocumentContext) {
    super(data, context);
  }

  static override defineSchema(): Schema {
    return schemaFor(this.documentName);
  }

  static get implementation(): DocumentClass {
    return configFor(this.documentName).documentClass;
  }

  static create<Made>(
    this: { prototype: Made },
    data: Data | Document,
    options?: WriteOptions,
  ): Promise<Made | undefined>;
  static create<Made>(this: { prototype: Made }, data: (Data | Document)[], options?: WriteOptions): Promise<Made[]>;
  static async create(data: Data | Document | (Data | Document)[], options?: WriteOptions) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: (Data | Document)[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modify({ ...options, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modify({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modify({ ...options, action: "delete", documentName: this.documentName, ids });
  }

  /** A last look at an operation's entries, before it is sent. */
  static $preOperation(_entries: Stored[], _options: WriteOptions): void {}

  override _configure({ pack }: DocumentContext): void {
    const value = pack ?? this.parent?.pack ?? null;
    Object.defineProperties(this, { pack: { value }, apps: { value: {} }, $state: { value: {} } });
    for (const [name, field] of childrenOf(this.documentName)) {
      Object.defineProperty(this, field, { value: new DocumentCollection(name, { parent: this }) });
    }
  }

  override _initialize({ $unprepared = false }: DocumentContext = {}): void {
    super._initialize();
    this.$state.fresh = true;
    if (!$unprepared) this.$prepare();
  }

  /** Migrates and cleans a copy of stored data, as a new document would. It throws if the result is invalid. */
  $read(stored: Data): Data {
    const source = this._initializeSource(deepClone(stored), { $stored: true });
    this.$class.$refuse(this.$class.$failureOf(source, { dropInvalidEmbedded: true }));
    return source;
  }

  /** Takes new cleaned data and stays the same object. */
  $adopt(source: Data): this {
    for (const key of Object.keys(this._source)) if (!(key in source)) delete this._source[key];
    Object.assign(this._source, source);
    this.$state.fresh = false;
    return this;
  }

  /** Prepares the document, from its source again if it has been prepared before. */
  $prepare(): void {
    if (!this.$state.fresh) this._initialize({ $unprepared: true });
    this.$state.fresh = false;
    session.preparing += 1;
    guarded(() => this.prepareData());
    session.preparing -= 1;
  }

  /** Passes an accepted write on to the documents that are made from this one. */
  $propagate(_operation: DocumentOperation): void {}

  /** Core's own step between the `preUpdate` hook and the diff. False means that it refused part of the update. */
  $settleChanges(_changes: Data, _options: WriteOptions): boolean | Promise<boolean> {
    return true;
  }

  override get $class(): typeof Document {
    return this.constructor as typeof Document;
  }

  get $model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get documentName(): string {
    return this.$class.documentName;
  }

  /** A document that is not stored has null here, and as its `uuid`. */
  get id(): string {
    return this._source._id;
  }

  get uuid(): string | null {
    if (this.id === null) return null;
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    return Sheet ? (this.$state.sheet ??= new Sheet({ document: this })) : null;
  }

  testUserPermission(user: User, permission: Level | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    const level = this.pack
      ? game.packs.get(this.pack, { strict: true }).getUserLevel(user)
      : levelOf(user._source, this);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return this.pack ? this.testUserPermission(user, "OWNER") : mayModify(user._source, action, this, changes);
  }

  prepareData(): void {
    this.$model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.$model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const [name] of childrenOf(this.documentName))
      for (const child of this.getEmbeddedCollection(name)) child.$prepare();
  }

  prepareDerivedData(): void {}

  render(force = false, options: Data = {}): void {
    for (const application of Object.values(this.apps)) void application.render({ ...options, force });
  }

  clone(changes: Data = {}, { keepId = false } = {}): this {
    const data = { ...this.toObject(), _id: keepId ? this.id : null };
    const copy = new this.$class(data, { parent: this.parent, pack: this.pack });
    copy.updateSource(changes);
    return copy as this;
  }

  toDragData(): { type: string; uuid: string | null } {
    return { type: this.documentName, uuid: this.uuid };
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.$class.updateDocuments([{ ...changes, _id: this.id }], context))[0] as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.$class.deleteDocuments([this.id], context))[0] as this | undefined;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const entry = childrenOf(this.documentName).find((names) => names.includes(name));
    if (!entry) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return getProperty(this, entry[1]) as DocumentCollection;
  }

  createEmbeddedDocuments(name: string, data: (Data | Document)[], options?: WriteOptions): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], options?: WriteOptions): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options?: WriteOptions): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async _preCreate(data: Data, options: WriteOptions, user: User): Promise<boolean | void> {
    return this.$model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: WriteOptions, user: User): Promise<boolean | void> {
    return this.$model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: WriteOptions, user: User): Promise<boolean | void> {
    return this.$model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: WriteOptions, userId: string): void {
    this.$model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    this.$model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: WriteOptions, userId: string): void {
    this.$model?._onDelete(options, userId);
    for (const application of Object.values(this.apps)) void application.close();
  }
}
