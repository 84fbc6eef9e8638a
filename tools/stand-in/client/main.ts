/** Starts one client: joins the world, loads the system, and raises the start-up hooks in Foundry's order. */
import { Store, WORLD_COLLECTIONS } from "../shared/store.ts";
import { idle } from "./activity.ts";
import { GLOBALS, TYPED_DOCUMENTS } from "./api.ts";
import { startCanvas } from "./canvas/canvas.ts";
import { listenToMap } from "./canvas/pointer.ts";
import { showTargets } from "./canvas/targets.ts";
import { screenBox } from "./canvas/view.ts";
import { connect, listen, send } from "./connection.ts";
import { Collection } from "./data/collection.ts";
import { CombatEncounters, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import { i18n, loadTranslations } from "./game/i18n.ts";
import { keybindings, keyboard } from "./game/keyboard.ts";
import { CompendiumCollection } from "./game/packs.ts";
import { configureDice } from "./game/roll.ts";
import { settings } from "./game/settings.ts";
import { events, extend, game, session, strict, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { drawInterface, setTheme } from "./interface/layout.ts";
import { notifications, notified } from "./interface/notifications.ts";
import { listMembers } from "./members.ts";

const COLLECTION_CLASSES = { User: Users, Scene: Scenes, Combat: CombatEncounters };
const COLLECTION_NAMES = ["user", "packs", "combat", ...Object.values(WORLD_COLLECTIONS)];
let coreMembers;

/** For tests and the practice table. A system must never use it. */
const standIn = {
  notifications: notified,
  clipboard: null,
  setTheme,
  screenBox,
  idle,
  /** Resolves when everything that the server has sent so far has arrived. */
  flush: () => send({ type: "ping" }),
  members: () =>
    listMembers(
      new Set(
        Object.keys(game)
          .filter((key) => !coreMembers.includes(key))
          .map((key) => `game.${key}`),
      ),
    ),
};

function fillGame({ manifest, userId }) {
  const typesOf = (name) => [name, ["base", ...Object.keys(manifest.documentTypes?.[name] ?? {})]];
  Object.assign(game, {
    ...{ userId, i18n, settings, keybindings, keyboard },
    ready: false,
    version: "14.366",
    system: manifest,
    modules: new Collection(),
    documentTypes: Object.fromEntries(TYPED_DOCUMENTS.map(typesOf)),
    clipboard: strict("game.clipboard", {
      async copyPlainText(text) {
        standIn.clipboard = text;
        // A page without the focus may not use the real clipboard.
        await navigator.clipboard.writeText(text).catch(() => {});
      },
    }),
  });
  coreMembers = [...Object.keys(game), ...COLLECTION_NAMES];
  settings.register("core", "messageMode", { type: String, default: "public" });
}

/** Each collection is prepared before the next one exists, so data preparation cannot lean on other documents. */
function loadDocuments({ data, packs, online }) {
  game.packs = new Collection(packs.map((pack) => [pack.metadata.id, new CompendiumCollection(pack)]));
  for (const [documentName, field] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[documentName] ?? WorldCollection)(documentName);
    session.collections[documentName] = collection;
    for (const stored of data[field]) collection.$load(stored);
    for (const document of collection) document.$prepare();
    game[field] = collection;
    game.user = game.users.get(game.userId);
  }
  extend(game, {
    get combat() {
      return game.combats.viewed;
    },
  });
  for (const { userId } of online) game.users.get(userId).active = true;
}

events.on("server:presence", ({ userId, active }) => {
  const user = game.users.get(userId);
  if (user.active === active) return;
  user.active = active;
  if (!active) showTargets(user, []);
  Hooks.callAll("userConnected", user, active);
});

async function start() {
  setTheme(session.query.get("theme") ?? "dark");
  const world = await connect();
  const { manifest } = world;
  Object.assign(session, { store: new Store(world.data), userId: world.userId });
  configureDice(world.dice);
  fillGame(world);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);

  Hooks.callAll("init");
  await loadTranslations(manifest);
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");

  ui.notifications = notifications;
  await drawInterface();
  if (session.query.get("canvas") !== "false") {
    startCanvas();
    listenToMap();
  }
  for (const { userId, targets } of world.online)
    if (userId !== game.userId) showTargets(game.users.get(userId), targets);
  listen();
  game.ready = true;
  Hooks.callAll("ready");
}

Object.assign(globalThis, GLOBALS, { standIn });
standIn.ready = start();
