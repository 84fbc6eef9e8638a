import { track } from "../activity.js";
import { ApplicationV2 } from "../applications/application.js";

/** A fixed part of the interface, whose `_renderHTML` gives a list of elements. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };

  #due = null;

  /** One render for all the changes of a batch. */
  $refresh() {
    const render = () => {
      this.#due = null;
      return this.render();
    };
    this.#due ??= track(Promise.resolve().then(render));
  }

  _replaceHTML(children, content) {
    const scrolled = content.querySelector(".scrollable")?.scrollTop;
    content.replaceChildren(...children.filter(Boolean));
    if (scrolled) content.querySelector(".scrollable").scrollTop = scrolled;
  }
}
