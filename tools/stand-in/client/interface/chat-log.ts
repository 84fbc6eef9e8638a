import { track } from "../activity.ts";
import { button, element, formGroup, select } from "../applications/dom.ts";
import type { DefaultOptions } from "../applications/options.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { CONFIG, events, game } from "../globals.ts";
import { dismissPopup, redrawPopup, showPopup } from "./chat-popups.ts";
import { Panel } from "./panel.ts";

const BATCH_SIZE = 100;

const isShown = (message: ChatMessage) => game.messages.has(message.id) && message.visible;
const messageMode = () => String(game.settings.get("core", "messageMode"));

/** Draws the newest messages at first, and after that only the one that changes. */
export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "chat" };

  readonly #log = element("ol", { class: "chat-log themed theme-light" });
  readonly #earlier = button("Show earlier messages", () => this.#enqueue(() => this.#drawEarlier()));
  readonly #nodes = new Map<ChatMessage, HTMLElement>();
  #undrawn: ChatMessage[] = [];
  #queue = Promise.resolve();

  get active(): boolean {
    return !this.$element.hidden;
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queue = track(this.#queue.then(work).catch(reportError));
    return this.#queue;
  }

  async #drawEarlier(): Promise<void> {
    for (const message of this.#undrawn.splice(-BATCH_SIZE).reverse())
      await this.#draw(message, "prepend").catch(reportError);
    this.#earlier.hidden = this.#undrawn.length === 0;
  }

  async #draw(message: ChatMessage, place: "append" | "prepend"): Promise<void> {
    const prior = this.#nodes.get(message);
    if (!isShown(message)) {
      prior?.remove();
      this.#nodes.delete(message);
      return dismissPopup(message);
    }
    const html = await message.renderHTML();
    if (prior) prior.replaceWith(html);
    else this.#log[place](html);
    this.#nodes.set(message, html);
    await redrawPopup(message);
  }

  async updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    const drawn = this.#enqueue(async () => {
      if (!this.#undrawn.includes(message)) await this.#draw(message, "append");
    });
    if (notify) this.notify(message);
    await drawn;
  }

  notify(message: ChatMessage): void {
    void this.#enqueue(async () => {
      if (isShown(message) && this._shouldShowNotifications()) await showPopup(message);
    });
  }

  /** A user may choose a pip on the tab in place of pop-ups. */
  _shouldShowNotifications(): boolean {
    const { chatNotifications } = game.settings.get("core", "uiConfig") as { chatNotifications: string };
    return !this.active && chatNotifications === "cards";
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const modes = Object.entries(CONFIG.ChatMessage.modes).map(([mode, { label }]) => [mode, label] as const);
    const chooser: HTMLSelectElement = select(Object.fromEntries(modes), {
      name: "messageMode",
      value: messageMode(),
      onchange: () => game.settings.set("core", "messageMode", chooser.value),
    });
    // The scrolling box is a reversed column, which keeps it at the newest message without any measuring.
    return [
      element("div", { class: "chat-scroll", tabindex: 0 }, this.#log, this.#earlier),
      element("footer", { id: "chat-controls" }, formGroup("Visible to", chooser)),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.#undrawn = game.messages.contents;
    events.on("document", (document, action) => {
      if (document.documentName === "ChatMessage")
        void this.updateMessage(document as ChatMessage, { notify: action === "create" });
    });
    events.on("setting", () => {
      const chooser = this.$element.querySelector<HTMLSelectElement>("[name=messageMode]");
      if (chooser) chooser.value = messageMode();
    });
    await this.#enqueue(() => this.#drawEarlier());
  }
}
