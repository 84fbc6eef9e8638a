/** The `game` namespace. */
import type { Stored } from "../../shared/objects.ts";
import type { Manifest, Welcome } from "../../shared/protocol.ts";
import { WORLD_COLLECTIONS } from "../../shared/store.ts";
import { CORE_TYPES } from "../config.ts";
import { send } from "../connection.ts";
import { Collection } from "../data/collection.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { CombatEncounters, Scenes, Users, WorldCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { Folder, JournalEntry, Macro, User } from "../documents/others.ts";
import { TokenDocument } from "../documents/token.ts";
import { events, extend, game, session, strict } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings, keyboard } from "./keyboard.ts";
import { CompendiumCollection } from "./packs.ts";
import { settings } from "./settings.ts";

export interface Game {
  ready: boolean;
  version: string;
  system: Manifest;
  modules: Collection<never>;
  documentTypes: Record<string, string[]>;
  userId: string;
  user: User;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: CombatEncounters;
  readonly combat: Combat | null;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  packs: Collection<CompendiumCollection>;
  /** Each collection's data, that of its invalid documents too. */
  data: Record<string, Stored[]>;
  paused: boolean;
  togglePause: typeof togglePause;
  i18n: typeof i18n;
  settings: typeof settings;
  keybindings: typeof keybindings;
  keyboard: typeof keyboard;
  clipboard: { copyPlainText(text: string): Promise<void> };
}

const COLLECTION_CLASSES: Record<string, new (documentName: string) => WorldCollection> = {
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};

/** The members of `game` that are not there before the world's documents are. */
export const LATE_MEMBERS = ["user", "packs", "combat", "data", ...Object.values(WORLD_COLLECTIONS)];

function togglePause(paused = !game.paused, { broadcast = false, userId = game.userId } = {}): boolean {
  game.paused = paused;
  if (broadcast && game.user.isGM) void send({ type: "pause", paused });
  Hooks.callAll("pauseGame", paused, { broadcast, userId });
  return paused;
}

events.on(
  "server:view",
  ({ userId, viewed }) => userId !== game.userId && Object.assign(game.users.get(userId, { strict: true }), viewed),
);
events.on("server:pause", ({ paused, userId }) => togglePause(paused, { userId }));

export function fillGame({ manifest, userId, paused }: Welcome, onCopy: (text: string) => void): void {
  const typesOf = ([name, core]: [string, string[]]) =>
    [name, [...core, ...Object.keys(manifest.documentTypes?.[name] ?? {})]] as [string, string[]];
  extend(game, {
    ...{ userId, i18n, settings, keybindings, keyboard, paused, togglePause },
    ready: false,
    version: "14.366",
    system: manifest,
    modules: new Collection(),
    documentTypes: Object.fromEntries(Object.entries(CORE_TYPES).map(typesOf)),
    clipboard: strict("game.clipboard", {
      async copyPlainText(text: string) {
        onCopy(text);
        // A page without the focus may not use the real clipboard.
        await navigator.clipboard.writeText(text).catch(() => {});
      },
    }),
  });
  settings.register("core", "messageMode", { type: String, default: "public" });
  settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: manifest.grid?.diagonals ?? 0 });
  settings.register("core", "compendiumConfiguration", { scope: "world", default: {} });
}

/** Each collection is prepared before the next one exists, so data preparation cannot lean on other documents. */
export function loadDocuments({ packs, online }: Welcome): void {
  game.packs = new Collection(packs.map((pack) => [pack.metadata.id, new CompendiumCollection(pack)]));
  game.data = {};
  for (const [documentName, field] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[documentName] ?? WorldCollection)(documentName);
    session.collections[documentName] = collection;
    for (const stored of session.store.list(documentName)) collection.$load(stored);
    for (const document of collection) document.$prepare();
    Object.assign(game, { [field]: collection });
    Object.defineProperty(game.data, field, { get: () => collection._source, enumerable: true });
    game.user = game.users.get(game.userId, { strict: true });
  }
  extend(game, {
    get combat() {
      return game.combats.viewed;
    },
  });
  for (const { userId, viewed } of online)
    Object.assign(game.users.get(userId, { strict: true }), { active: true }, viewed);
  TokenDocument._preventActorDeltaAccess = false;
}
