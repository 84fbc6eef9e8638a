/** The stored fields of core's documents. A field that the stand-in does nothing with is a loose object. */
import type { Data } from "../../shared/objects.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  DocumentIdField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { NumberOptions } from "../data/value-fields.ts";
import { CONFIG, game } from "../globals.ts";
import { DeltaField, EmbeddedField, JSONField, ReferenceField, SystemField } from "./document-fields.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

type Initial<Value> = Value | null | ((source?: Data) => Value);

const text = (initial: Initial<string> = "") =>
  new StringField({ required: true, initial, nullable: initial === null });
const number = (initial: Initial<number>, options?: NumberOptions) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
const integer = (initial: Initial<number>, options?: NumberOptions) => number(initial, { integer: true, ...options });
const flag = (initial = false) => new BooleanField({ initial });
const loose = (initial: Data = {}) => new ObjectField({ initial });
const anything = (...names: string[]) =>
  Object.fromEntries(names.map((key) => [key, new DataField({ nullable: true })]));
const name = () => new StringField({ required: true, blank: false });
const embedded = (documentName: string, initial = (): Data[] => []) => new EmbeddedField({ documentName, initial });
const reference = (documentName: string, initial?: () => string) => new ReferenceField({ documentName, initial });
const author = () => reference("User", () => game.userId);
const artwork = (documentName: "Actor" | "Item") =>
  text((source) => CONFIG[documentName].documentClass.getDefaultArtwork(source).img);
const levels = () => new SetField(new DocumentIdField());
const common = () => ({ _id: new DocumentIdField(), flags: loose() });
const stats = () => ({ _stats: loose({ compendiumSource: null, duplicateSource: null }) });
const filed = () => ({ ...common(), ...stats(), name: name(), folder: reference("Folder"), sort: integer(0) });
const owned = () => ({ ...filed(), ownership: loose({ default: 0 }) });

function typed(documentName: string, initial?: string): Schema {
  const choices = () => game.documentTypes[documentName] ?? [];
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

const SCHEMAS: Record<string, () => Schema> = {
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
      scene: new DocumentIdField(),
      actor: new DocumentIdField(),
      token: new DocumentIdField(),
      alias: new StringField(),
    }),
    whisper: new ArrayField(new DocumentIdField()),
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
    levels: embedded("Level", () => [{ _id: DEFAULT_LEVEL, name: "Level" }]),
    initialLevel: new DocumentIdField(),
    tokens: embedded("Token"),
    walls: embedded("Wall"),
    regions: embedded("Region"),
  }),
  Level: () => ({
    ...common(),
    name: name(),
    elevation: new SchemaField({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
    visibility: new SchemaField({ levels: levels() }),
    sort: integer(0),
  }),
  Token: () => ({
    ...tokenLook(),
    _id: new DocumentIdField(),
    actorId: new DocumentIdField(),
    delta: new DeltaField(),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    level: new DocumentIdField({ initial: DEFAULT_LEVEL }),
    shape: integer(0),
    sort: integer(0),
    locked: flag(),
    hidden: flag(),
  }),
  Wall: () => ({
    ...common(),
    c: new ArrayField(integer(0), { min: 4, max: 4 }),
    ...Object.fromEntries(["move", "sight", "light", "sound"].map((sense) => [sense, integer(20)])),
    threshold: new SchemaField({ sight: number(null) }),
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
    hidden: flag(),
    behaviors: embedded("RegionBehavior"),
  }),
  RegionBehavior: () => ({ ...common(), ...stats(), ...typed("RegionBehavior"), name: text(), disabled: flag() }),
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
    actorId: new DocumentIdField(),
    tokenId: new DocumentIdField(),
    sceneId: new DocumentIdField(),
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

export function schemaFor(documentName: string): Schema {
  const schema = SCHEMAS[documentName];
  if (!schema) throw new Error(`The stand-in has no schema for ${documentName}.`);
  return schema();
}
