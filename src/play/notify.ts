/** Notifications are HTML, and ours hold names that users typed. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}
