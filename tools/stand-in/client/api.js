/** Everything that the stand-in offers to a system, under Foundry's names. */
import * as objects from "../shared/objects.js";
import { debounce } from "./activity.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { cleanHTML } from "./applications/dom.js";
import { DragDrop } from "./applications/drag-drop.js";
import { FormDataExtended } from "./applications/forms.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { DocumentSheetConfig } from "./applications/sheet-config.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2, JournalEntrySheet } from "./applications/sheets.js";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.js";
import { TextEditor } from "./applications/text-editor.js";
import { TokenHUD } from "./applications/token-hud.js";
import { CONST } from "./constants.js";
import * as fields from "./data/fields.js";
import { ActiveEffectTypeDataModel, DataModel, TypeDataModel } from "./data/model.js";
import { ActiveEffect, Actor, Item } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant } from "./documents/combat.js";
import { Document } from "./documents/document.js";
import { Folder, JournalEntry, JournalEntryPage, Macro, User } from "./documents/others.js";
import { modifyBatch } from "./documents/requests.js";
import { Level, RegionDocument, Scene, WallDocument } from "./documents/scene.js";
import { TokenDocument } from "./documents/token.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { Roll } from "./game/roll.js";
import { canvas, CONFIG, game, strict, ui } from "./globals.js";
import { Hooks } from "./hooks.js";

const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage },
  ...{ Level, Macro, RegionDocument, Scene, TokenDocument, User, WallDocument },
};
const UTILS = "randomID deepClone mergeObject expandObject flattenObject getProperty setProperty isEmpty escapeHTML";

const pick = (source, names) => Object.fromEntries(names.map((name) => [name, source[name]]));

function strictTree(name, members) {
  const branch = ([key, value]) => [key, objects.isPlain(value) ? strictTree(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(branch)));
}

const foundry = strictTree("foundry", {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  data: {
    ActiveEffectTypeDataModel,
    fields: pick(
      fields,
      Object.keys(fields).filter((name) => name.endsWith("Field")),
    ),
  },
  dice: { Roll },
  documents: { ...DOCUMENTS, modifyBatch },
  utils: { ...pick(objects, UTILS.split(" ")), cleanHTML, debounce, fromUuid, fromUuidSync },
});

/** Core's array shim lets old code iterate; here only the keyed form exists. It starts with some of core's statuses. */
const statusEffects = Object.fromEntries(
  Object.entries({
    dead: "skull",
    unconscious: "unconscious",
    blind: "blind",
    prone: "falling",
    invisible: "invisible",
  }).map(([id, icon]) => [id, { id, name: id[0].toUpperCase() + id.slice(1), img: `icons/svg/${icon}.svg` }]),
);

const MODES = {
  public: "Everyone",
  gm: "GM and me",
  blind: "GM only (blind)",
  self: "Only me",
  ic: "Everyone, in character",
};

const EXTRA_CONFIG = {
  Actor: { trackableAttributes: {}, compendiumIndexFields: [] },
  Item: { compendiumIndexFields: [] },
  JournalEntry: { compendiumIndexFields: [] },
  Macro: { compendiumIndexFields: [] },
  ActiveEffect: { dataModels: { base: ActiveEffectTypeDataModel } },
  ChatMessage: { modes: Object.fromEntries(Object.entries(MODES).map(([mode, label]) => [mode, { label }])) },
  Combat: { initiative: { formula: null, decimals: 2 } },
  Token: { hudClass: TokenHUD },
};

export const TYPED_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant"];

for (const documentClass of Object.values(DOCUMENTS)) {
  const { documentName: name } = documentClass;
  const typed = TYPED_DOCUMENTS.includes(name) && { dataModels: {} };
  CONFIG[name] = strict(`CONFIG.${name}`, { documentClass, ...typed, ...EXTRA_CONFIG[name] });
}
Object.assign(CONFIG, {
  statusEffects,
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  Dice: strict("CONFIG.Dice", { rolls: [Roll] }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
});
DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);

export const GLOBALS = {
  ...{ foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync, ...DOCUMENTS },
  _del: objects.deletion,
  _replace: objects.replacement,
};
