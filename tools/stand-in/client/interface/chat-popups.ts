/** Copies of new messages beside the sidebar, for a user who is on another tab. */
import { element } from "../applications/dom.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

const LIFETIME_MILLISECONDS = 5000;
const REPRIEVE_MILLISECONDS = 2000;

const log = element("ol", { class: "chat-log themed theme-light" });
export const chatPopups = element("div", { id: "chat-notifications" }, log);

const popupOf = ({ id }: ChatMessage) => log.querySelector(`:scope > [data-message-id="${id}"]`);
const timers = new WeakMap<ChatMessage, number>();

export function dismissPopup(message: ChatMessage): void {
  popupOf(message)?.remove();
}

function dismissAfter(milliseconds: number, message: ChatMessage): void {
  const expire = () => (log.matches(":hover") ? dismissAfter(REPRIEVE_MILLISECONDS, message) : dismissPopup(message));
  clearTimeout(timers.get(message));
  timers.set(message, window.setTimeout(expire, milliseconds));
}

/** An update redraws a pop-up that is still there, and gives it no more time. */
export async function redrawPopup(message: ChatMessage): Promise<void> {
  if (!popupOf(message)) return;
  const html = await message.renderHTML();
  popupOf(message)?.replaceWith(html);
}

export async function showPopup(message: ChatMessage): Promise<void> {
  const html = await message.renderHTML();
  dismissPopup(message);
  log.append(html);
  dismissAfter(LIFETIME_MILLISECONDS, message);
}
