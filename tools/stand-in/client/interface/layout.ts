/** The page: the map on the left, the sidebar on the right, and the hotbar below. */
import { instances } from "../applications/application.ts";
import { button, element } from "../applications/dom.ts";
import { listenToContentLinks } from "../applications/text-editor.ts";
import { board } from "../canvas/view.ts";
import { bindCoreKey, listenToKeyboard } from "../game/keyboard.ts";
import { canvas, events, strict, ui } from "../globals.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { notificationList } from "./notifications.ts";
import { Settings } from "./settings.ts";
import { listenForTooltips, tooltip } from "./tooltip.ts";

const TABS = {
  chat: ["Chat", ChatLog],
  combat: ["Turns", CombatTracker],
  actors: ["Actors", ActorDirectory],
  items: ["Items", ItemDirectory],
  compendium: ["Packs", CompendiumDirectory],
  settings: ["Settings", Settings],
};

function changeTab(id) {
  for (const node of document.querySelectorAll("#sidebar-tabs > button"))
    node.ariaPressed = String(node.dataset.tab === id);
  for (const node of document.querySelectorAll("#sidebar > section")) node.hidden = node.id !== id;
}

export function setTheme(theme) {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
}

function dismiss() {
  const windows = [...instances.values()].filter((application) => application.hasFrame);
  for (const application of windows) application.close({ closeKey: true });
  if (windows.length === 0 && canvas.ready) canvas.tokens.releaseAll();
}

export async function drawInterface() {
  const ids = Object.keys(TABS);
  const tabs = ids.map((id) => button(TABS[id][0], () => changeTab(id), { "data-tab": id }));
  const sidebar = element(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    element("nav", { id: "sidebar-tabs" }, tabs),
  );
  sidebar.append(...ids.map((id) => element("section", { id })));
  const table = element(
    "main",
    { id: "table" },
    board,
    element("div", { id: "hud" }),
    element("section", { id: "hotbar" }),
  );
  document.body.prepend(element("div", { id: "interface" }, table, sidebar), notificationList, tooltip);

  for (const id of ids) ui[id] = new TABS[id][1]({ classes: ["sidebar-tab"] });
  Object.assign(ui, { hotbar: new Hotbar(), sidebar: strict("ui.sidebar", { changeTab }) });
  await Promise.all([...ids, "hotbar"].map((id) => ui[id].render({ force: true })));
  changeTab("chat");

  document.addEventListener("contextmenu", (event) => event.preventDefault());
  events.on("disconnected", () => ui.notifications.error("The server has stopped.", { permanent: true }));
  bindCoreKey("dismiss", ["Escape"], dismiss);
  listenToKeyboard();
  listenToContentLinks();
  listenForTooltips();
}
