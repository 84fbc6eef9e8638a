/** Everything that the stand-in offers to a system, under Foundry's names. */
import * as objects from "../shared/objects.js";
import { debounce } from "./activity.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { DocumentSheetConfig } from "./applications/sheet-config.js";
import { ActorSheetV2, ItemSheetV2, JournalEntrySheet } from "./applications/sheets.js";
import { loadTemplates, renderTemplate } from "./applications/templates.js";
import { TextEditor } from "./applications/text-editor.js";
import { TokenHUD } from "./applications/token-hud.js";
import { CONST } from "./constants.js";
import * as fields from "./data/fields.js";
import { ActiveEffectTypeDataModel, TypeDataModel } from "./data/model.js";
import { ActiveEffect, Actor, Item } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant } from "./documents/combat.js";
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
const UTILS = "randomID deepClone mergeObject expandObject flattenObject getProperty escapeHTML";

const pick = (source, names) => Object.fromEntries(names.map((name) => [name, source[name]]));

function strictTree(name, members) {
  const branch = ([key, value]) => [key, objects.isPlain(value) ? strictTree(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(branch)));
}

const foundry = strictTree("foundry", {
  abstract: { TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { loadTemplates, renderTemplate },
    hud: { TokenHUD },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { TextEditor },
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
