/** Everything that the stand-in offers to a system, under Foundry's names. */
import * as objects from "../shared/objects.ts";
import { debounce } from "./activity.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import "./applications/elements.ts";
import { FormDataExtended } from "./applications/forms.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { JournalEntrySheet } from "./applications/journal-sheet.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { loadTemplates, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { TokenHUD } from "./applications/token-hud.ts";
import { CONST } from "./constants.ts";
import * as fields from "./data/fields.ts";
import { ActiveEffectTypeDataModel, TypeDataModel } from "./data/model.ts";
import { ActiveEffect, Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, User } from "./documents/others.ts";
import { modifyBatch } from "./documents/requests.ts";
import { Level, RegionDocument, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Roll } from "./game/roll.ts";
import { canvas, CONFIG, game, strict, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";

const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage },
  ...{ Level, Macro, RegionDocument, Scene, TokenDocument, User, WallDocument },
};
const UTILS = "randomID deepClone mergeObject expandObject flattenObject getProperty escapeHTML";

const pick = (source, names) => Object.fromEntries(names.map((name) => [name, source[name]]));

function strictTree(name, members) {
  const branch = ([key, value]) => [key, objects.isPlain(value) ? strictTree(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(branch)));
}

const foundry = strictTree("foundry", {
  abstract: { TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { loadTemplates, renderTemplate },
    hud: { TokenHUD },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  data: {
    fields: pick(
      fields,
      Object.keys(fields).filter((name) => name.endsWith("Field")),
    ),
  },
  documents: { modifyBatch },
  utils: { ...pick(objects, UTILS.split(" ")), debounce },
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
  ActiveEffect: { dataModels: { base: ActiveEffectTypeDataModel } },
  ChatMessage: { modes: Object.fromEntries(Object.entries(MODES).map(([mode, label]) => [mode, { label }])) },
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
  time: strict("CONFIG.time", { roundTime: 0 }),
});
DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);

export const GLOBALS = {
  ...{ foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync, ...DOCUMENTS },
};
