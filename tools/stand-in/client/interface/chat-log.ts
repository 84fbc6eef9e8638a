import { track } from "../activity.ts";
import { button, element, formGroup, select } from "../applications/dom.ts";
import { CONFIG, events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

const BATCH_SIZE = 100;

/** Draws the newest messages at first, and after that only the one that changes. */
export class ChatLog extends Panel {
  static DEFAULT_OPTIONS = { id: "chat" };

  #log = element("ol", { class: "chat-log themed theme-light" });
  #earlier = button("Show earlier messages", () => this.#enqueue(() => this.#drawEarlier()));
  #undrawn = [];
  #nodes = new Map();
  #queue = Promise.resolve();

  #enqueue(work) {
    this.#queue = track(this.#queue.then(work).catch(reportError));
    return this.#queue;
  }

  async #drawEarlier() {
    for (const message of this.#undrawn.splice(-BATCH_SIZE).reverse())
      await this.#draw(message, "prepend").catch(reportError);
    this.#earlier.hidden = this.#undrawn.length === 0;
  }

  async #draw(message, place) {
    const html = game.messages.has(message.id) && message.visible ? await message.renderHTML() : null;
    const prior = this.#nodes.get(message.id);
    if (html && prior) prior.replaceWith(html);
    else if (html) this.#log[place](html);
    else prior?.remove();
    if (html) this.#nodes.set(message.id, html);
    else this.#nodes.delete(message.id);
  }

  updateMessage(message) {
    return this.#enqueue(() => this.#undrawn.includes(message) || this.#draw(message, "append"));
  }

  async _renderHTML() {
    const modes = Object.entries(CONFIG.ChatMessage.modes).map(([mode, { label }]) => [mode, label]);
    const chooser = select(Object.fromEntries(modes), {
      name: "messageMode",
      value: game.settings.get("core", "messageMode"),
      onchange: () => game.settings.set("core", "messageMode", chooser.value),
    });
    // The scrolling box is a reversed column, which keeps it at the newest message without any measuring.
    return [
      element("div", { class: "chat-scroll", tabindex: 0 }, this.#log, this.#earlier),
      element("footer", { id: "chat-controls" }, formGroup("Visible to", chooser)),
    ];
  }

  async _onFirstRender() {
    this.#undrawn = game.messages.contents;
    events.on("document", (document) => document.documentName === "ChatMessage" && this.updateMessage(document));
    events.on(
      "setting",
      () => (this.element.querySelector("[name=messageMode]").value = game.settings.get("core", "messageMode")),
    );
    await this.#enqueue(() => this.#drawEarlier());
  }
}
