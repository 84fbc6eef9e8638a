import { escapeHTML } from "../../shared/objects.ts";
import { cleanHTML, element } from "../applications/dom.ts";
import { game, strict } from "../globals.ts";

const LIFETIME_MILLISECONDS = 5000;
const FINISHED_MILLISECONDS = 500;
const MOST_AT_ONCE = 5;

interface Wording {
  localize?: boolean;
  format?: Record<string, unknown>;
}

type NotifyOptions = Wording & { permanent?: boolean; progress?: boolean };
type Progress = Wording & { message?: string; pct?: number };

interface Notification {
  id: number;
  update(progress?: Progress): void;
  remove(): void;
}

export const notificationList = element("div", { id: "notifications", role: "status" });

/** Everything that was sent, in its latest words, for tests. */
export const notified: { type: string; message: string }[] = [];

/** Those that are shown, and after them those that wait for room. */
const queue = new Map<number, { node: HTMLElement; lasting: boolean }>();

/** As in Foundry, a message is HTML, and only the values in `format` are escaped. */
function toHTML(text: string, { localize, format }: Wording): string {
  if (!format) return cleanHTML(localize ? game.i18n.$label(text) : text);
  const escaped = Object.entries(format).map(([key, value]) => [key, escapeHTML(String(value))] as const);
  return cleanHTML(game.i18n.format(text, Object.fromEntries(escaped)));
}

function showWaiting(): void {
  for (const [id, { node, lasting }] of [...queue].slice(0, MOST_AT_ONCE)) {
    if (node.isConnected) continue;
    notificationList.append(node);
    if (!lasting) setTimeout(() => remove(id), LIFETIME_MILLISECONDS);
  }
}

function remove(notification: Notification | number): void {
  const id = typeof notification === "number" ? notification : notification.id;
  queue.get(id)?.node.remove();
  queue.delete(id);
  showWaiting();
}

function notify(type: string, given: string | Error, options: NotifyOptions = {}): Notification {
  const { permanent = false, progress = false } = options;
  const record = { type, message: "" };
  const id = notified.push(record);
  const words = element("p");
  const bar = progress ? element("progress", { value: 0, "aria-label": "Progress" }) : undefined;
  const node = element("div", { class: `notification ${type}`, onclick: () => remove(id) }, words, bar);
  node.classList.toggle("permanent", permanent);

  function update({ message, pct, ...wording }: Progress = {}): void {
    if (message !== undefined) words.innerHTML = toHTML(message, wording);
    record.message = words.textContent;
    if (!bar || pct === undefined) return;
    bar.value = pct;
    if (pct >= 1) setTimeout(() => remove(id), FINISHED_MILLISECONDS);
  }

  update({ ...options, message: given instanceof Error ? given.message : String(given) });
  queue.set(id, { node, lasting: permanent || progress });
  showWaiting();
  return { id, update, remove: () => remove(id) };
}

const ofType = (type: string) => (message: string | Error, options?: NotifyOptions) => notify(type, message, options);

export const notifications = strict("ui.notifications", {
  info: ofType("info"),
  success: ofType("success"),
  warn: ofType("warning"),
  error: ofType("error"),
  remove,
});
