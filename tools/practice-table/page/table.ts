/** Two clients of one world, each in its own frame. Both stay connected, and one is shown. */
import { all } from "../../stand-in/client/applications/dom.ts";
import type { StandIn } from "../../stand-in/client/main.ts";
import { seed, type SystemGame } from "./seed.ts";

type Client = Window & { standIn?: StandIn; game: SystemGame };

function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

const gm = find<HTMLIFrameElement>("[name=GM]");
const player = find<HTMLIFrameElement>("[name=Player]");
const frames = [gm, player];
const status = find("#status");
const confirmation = find<HTMLDialogElement>("dialog");
const clientIn = (frame: HTMLIFrameElement) => frame.contentWindow as Client;
let theme = "dark";

async function join(frame: HTMLIFrameElement): Promise<void> {
  frame.src = `/game?${new URLSearchParams({ world: "practice", user: frame.name, theme })}`;
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  await clientIn(frame).standIn?.ready;
}

async function setTable(): Promise<void> {
  await join(gm);
  // Joining again opens the world as a returning GM would find it.
  if (await seed(clientIn(gm).game)) await join(gm);
  await join(player);
  status.hidden = true;
  clientIn(gm).focus();
}

async function startAfresh(): Promise<void> {
  status.hidden = false;
  const response = await fetch("/start-afresh", { method: "POST" });
  if (!response.ok) throw new Error(await response.text());
  // Each seat keeps its own settings in the browser.
  for (const key of Object.keys(localStorage)) if (key.startsWith("practice.")) localStorage.removeItem(key);
  location.reload();
}

function report(error: Error): void {
  status.textContent = `The table could not be set: ${error.message}`;
  reportError(error);
}

function offer(kind: string, choose: (chosen: string) => void): void {
  const buttons = all(document, `[data-${kind}]`);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      choose(String(button.dataset[kind]));
    });
  }
}

offer("seat", (seat) => {
  for (const frame of frames) frame.inert = frame.name !== seat;
});
offer("theme", (chosen) => {
  theme = chosen;
  document.body.className = `theme-${theme}`;
  for (const frame of frames) clientIn(frame).standIn?.setTheme(theme);
});
find("#start-afresh").addEventListener("click", () => confirmation.showModal());
find("#delete-world").addEventListener("click", () => void startAfresh().catch(report));
// Keys such as T must reach the seat that the pointer is on.
for (const frame of frames) frame.addEventListener("pointerenter", () => clientIn(frame).focus());

setTable().catch(report);
