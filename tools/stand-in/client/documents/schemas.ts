/** The stored fields of core's documents. A field that the stand-in does nothing with is a loose object. */
import { deepClone, randomID } from "../../shared/objects.ts";
import { assignIds } from "../../shared/store.ts";
import * as fields from "../data/fields.ts";
import { CONFIG, game, session } from "../globals.ts";

const { ArrayField, BooleanField, DataField, HTMLField, NumberField, ObjectField, SchemaField, SetField, StringField } =
  fields;

export const DEFAULT_LEVEL = "defaultLevel0000";

export const modelFor = (documentName, type) => CONFIG[documentName].dataModels[type];

class IdField extends DataField {
  static $defaults = { required: true, nullable: true };

  $cast(value, path) {
    const id = value.id ?? value;
    return /^[a-zA-Z0-9]{16}$/.test(id) ? id : fields.invalid(path, `"${id}" is not an id of 16 letters or digits`);
  }
}

/** Stores an id, and reads as the world's document. */
class ReferenceField extends IdField {
  $install(target, id) {
    const get = () => session.collections[this.to]?.get(id) ?? null;
    Object.defineProperty(target, this.name, { get, configurable: true });
  }
}

class SystemField extends ObjectField {
  $cast(value, path, { source, lenient }) {
    const model = modelFor(this.documentName, source.type ?? "base");
    return model ? model.$clean(deepClone(value), { lenient, path }) : super.$cast(value, path);
  }

  $initialize(value, document) {
    const Model = modelFor(this.documentName, document._source.type);
    return Model ? new Model(value, { parent: document, $cleaned: true }) : deepClone(value);
  }
}

class EmbeddedField extends DataField {
  static $defaults = { required: true, initial: () => [] };

  $cast(list, path, { lenient }) {
    return Array.from(list, (entry) => {
      const data = entry.toObject?.() ?? entry;
      data._id ??= randomID();
      try {
        return CONFIG[this.of].documentClass.$clean(data, { lenient, path: `${path}.${data._id}` });
      } catch (error) {
        if (!lenient) throw error;
        console.warn(`${this.of} [${data._id}] is invalid and was left out: ${error.message}`);
        return Object.defineProperty(data, "$invalid", { value: true });
      }
    });
  }

  $install(document, sources) {
    document[this.name].$sync(sources);
  }
}

/** A delta can be as large as an actor, so it is not copied for each change of its token. */
class DeltaField extends ObjectField {
  static $defaults = { required: true, nullable: true, initial: () => ({}) };

  $cast(value, path, { lenient }) {
    return lenient ? value : assignIds("Actor", super.$cast(value, path));
  }

  $initialize(value) {
    return value;
  }
}

class JSONField extends DataField {
  $cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

const text = (initial = "") => new StringField({ required: true, initial, nullable: initial === null });
const number = (initial, options) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
const integer = (initial, options) => number(initial, { integer: true, ...options });
const flag = (initial = false) => new BooleanField({ initial });
const loose = (initial = {}) => new ObjectField({ initial: () => deepClone(initial) });
const anything = (...names) => Object.fromEntries(names.map((key) => [key, new DataField({ nullable: true })]));
const name = () => new StringField({ required: true, blank: false });
const embedded = (of, options) => new EmbeddedField({ of, ...options });
const reference = (to, options) => new ReferenceField({ to, ...options });
const author = () => reference("User", { initial: () => game.userId });
const artwork = (documentName) => text((source) => CONFIG[documentName].documentClass.getDefaultArtwork(source).img);
const levels = () => new SetField(new IdField());
const common = () => ({ _id: new IdField(), flags: loose() });
const stats = () => ({ _stats: loose({ compendiumSource: null, duplicateSource: null }) });
const filed = () => ({ ...common(), ...stats(), name: name(), folder: reference("Folder"), sort: integer(0) });
const owned = () => ({ ...filed(), ownership: loose({ default: 0 }) });

function typed(documentName, initial) {
  const choices = () => game.documentTypes[documentName];
  return { type: new StringField({ required: true, initial, choices }), system: new SystemField({ documentName }) };
}

const tokenLook = () => ({
  name: text(),
  displayName: integer(0),
  displayBars: integer(0),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  depth: number(1, { min: 0 }),
  texture: new SchemaField({
    ...anything("src"),
    scaleX: number(1),
    scaleY: number(1),
    anchorX: number(0.5),
    anchorY: number(0.5),
  }),
  lockRotation: flag(),
  rotation: number(0),
  alpha: number(1),
  disposition: integer(-1, { choices: [-2, -1, 0, 1] }),
  bar1: new SchemaField({ attribute: new StringField({ nullable: true, initial: game.system.primaryTokenAttribute }) }),
  bar2: new SchemaField({
    attribute: new StringField({ nullable: true, initial: game.system.secondaryTokenAttribute }),
  }),
  sight: loose({ enabled: false }),
  flags: loose(),
});

export const SCHEMAS = {
  Actor: () => ({
    ...owned(),
    ...typed("Actor"),
    img: artwork("Actor"),
    prototypeToken: new SchemaField({
      ...tokenLook(),
      appendNumber: flag(),
      prependAdjective: flag(),
      randomImg: flag(),
    }),
    items: embedded("Item"),
    effects: embedded("ActiveEffect"),
  }),
  Item: () => ({
    ...owned(),
    ...typed("Item"),
    img: artwork("Item"),
    effects: embedded("ActiveEffect"),
  }),
  ActiveEffect: () => ({
    ...filed(),
    ...typed("ActiveEffect", "base"),
    img: text("icons/svg/aura.svg"),
    disabled: flag(),
    start: new ObjectField({ nullable: true }),
    duration: new SchemaField({ value: number(null), units: text("seconds"), expiry: text(null), expired: flag() }),
    description: new HTMLField(),
    transfer: flag(true),
    statuses: new SetField(name()),
    showIcon: integer(1, { choices: [0, 1, 2] }),
  }),
  ChatMessage: () => ({
    ...common(),
    ...stats(),
    ...typed("ChatMessage", "base"),
    style: integer(0),
    author: author(),
    timestamp: integer(() => Date.now()),
    flavor: new HTMLField(),
    content: new HTMLField(),
    speaker: new SchemaField({
      scene: new IdField(),
      actor: new IdField(),
      token: new IdField(),
      alias: new StringField(),
    }),
    whisper: new ArrayField(new IdField()),
    blind: flag(),
    rolls: new ArrayField(new JSONField()),
  }),
  Scene: () => ({
    ...owned(),
    active: flag(),
    navigation: flag(true),
    width: integer(4000),
    height: integer(3000),
    padding: number(0.25, { min: 0, max: 0.5 }),
    grid: new SchemaField({
      type: integer(game.system.grid?.type ?? 1, { choices: [0, 1, 2, 3, 4, 5] }),
      size: integer(100, { min: 20 }),
      distance: number(game.system.grid?.distance ?? 1, { positive: true }),
      units: text(game.system.grid?.units ?? ""),
      ...anything("style", "thickness", "color", "alpha"),
    }),
    tokenVision: flag(true),
    levels: embedded("Level", { initial: () => [{ _id: DEFAULT_LEVEL, name: "Level" }] }),
    tokens: embedded("Token"),
    walls: embedded("Wall"),
    regions: embedded("Region"),
  }),
  Level: () => ({ ...common(), name: name(), sort: integer(0) }),
  Token: () => ({
    ...tokenLook(),
    _id: new IdField(),
    actorId: new IdField(),
    delta: new DeltaField(),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    level: new IdField({ initial: DEFAULT_LEVEL }),
    shape: integer(0),
    sort: integer(0),
    locked: flag(),
    hidden: flag(),
  }),
  Wall: () => ({
    ...common(),
    c: new ArrayField(integer(0), { min: 4, max: 4 }),
    ...Object.fromEntries(["move", "sight", "light", "sound"].map((sense) => [sense, integer(20)])),
    door: integer(0),
    ds: integer(0),
    levels: levels(),
  }),
  Region: () => ({
    ...common(),
    name: name(),
    color: text("#e8833a"),
    shapes: new ArrayField(new ObjectField()),
    elevation: new SchemaField({ bottom: number(null), top: number(null) }),
    levels: levels(),
  }),
  Combat: () => ({
    ...common(),
    ...stats(),
    ...typed("Combat", "base"),
    scene: reference("Scene"),
    combatants: embedded("Combatant"),
    active: flag(),
    round: integer(0, { min: 0 }),
    turn: integer(null, { min: 0 }),
    sort: integer(0),
  }),
  Combatant: () => ({
    ...common(),
    ...stats(),
    ...typed("Combatant", "base"),
    actorId: new IdField(),
    tokenId: new IdField(),
    sceneId: new IdField(),
    name: text(),
    img: text(null),
    initiative: number(null),
    hidden: flag(),
    defeated: flag(),
  }),
  User: () => ({
    ...common(),
    ...stats(),
    name: name(),
    role: integer(1),
    color: text("#888888"),
    character: reference("Actor"),
    hotbar: loose(),
    permissions: loose(),
  }),
  Macro: () => ({
    ...owned(),
    type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
    author: author(),
    img: text("icons/svg/dice-target.svg"),
    scope: text("global"),
    command: text(),
  }),
  JournalEntry: () => ({ ...owned(), pages: embedded("JournalEntryPage"), ...anything("categories") }),
  JournalEntryPage: () => ({
    ...common(),
    ...stats(),
    name: name(),
    type: text("text"),
    sort: integer(0),
    ownership: loose({ default: -1 }),
    title: loose({ show: true, level: 1 }),
    text: loose({ format: 1 }),
  }),
  Folder: () => ({ ...filed(), type: name(), sorting: text("a"), color: text(null), description: text() }),
};
