import { escapeHTML } from "../../shared/objects.ts";
import { cleanHTML, element } from "../applications/dom.ts";
import { game, strict } from "../globals.ts";

const LIFETIME_MILLISECONDS = 6000;
export const notificationList = element("div", { id: "notifications", role: "status" });

/** Everything that was shown, for tests. */
export const notified = [];

/** As in Foundry, a message is HTML, and only the values in `format` are escaped. */
function notify(type, message, { localize = false, format, permanent = false } = {}) {
  const escaped = format && Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)]));
  const text = String(message?.message ?? message);
  const innerHTML = cleanHTML(format ? game.i18n.format(text, escaped) : localize ? game.i18n.$label(text) : text);
  const node = element("p", { class: `notification ${type}`, innerHTML });
  notified.push({ type, message: node.textContent });
  notificationList.append(node);
  if (notificationList.children.length > 4) notificationList.firstChild.remove();
  if (permanent) node.addEventListener("click", () => node.remove());
  else setTimeout(() => node.remove(), LIFETIME_MILLISECONDS);
  node.classList.toggle("permanent", permanent);
}

export const notifications = strict("ui.notifications", {
  info: (message, options) => notify("info", message, options),
  warn: (message, options) => notify("warning", message, options),
  error: (message, options) => notify("error", message, options),
});
