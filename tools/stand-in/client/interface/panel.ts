import { ApplicationV2 } from "../applications/application.ts";

/** A fixed part of the interface, whose `_renderHTML` gives a list of elements. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };

  #due = false;

  /** One render for all the changes of a batch. */
  async $refresh() {
    if (this.#due) return;
    this.#due = true;
    await Promise.resolve();
    this.#due = false;
    await this.render();
  }

  _replaceHTML(children, content) {
    const scrolled = content.querySelector(".scrollable")?.scrollTop;
    content.replaceChildren(...children.filter(Boolean));
    if (scrolled) content.querySelector(".scrollable").scrollTop = scrolled;
  }
}
