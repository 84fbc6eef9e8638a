import { ApplicationV2 } from "../applications/application.ts";
import type { DefaultOptions } from "../applications/options.ts";

/** A fixed part of the interface, whose `_renderHTML` gives a list of elements. */
export class Panel<Own extends object = object> extends ApplicationV2<Own> {
  static override DEFAULT_OPTIONS: DefaultOptions = { tag: "section", window: { frame: false, positioned: false } };

  #due = false;

  /** One render for all the changes of a batch. */
  async $refresh(): Promise<void> {
    if (this.#due) return;
    this.#due = true;
    await Promise.resolve();
    this.#due = false;
    await this.render();
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    const top = content.querySelector(".scrollable")?.scrollTop;
    content.replaceChildren(...children);
    if (top) content.querySelector(".scrollable")?.scrollTo({ top });
  }
}
