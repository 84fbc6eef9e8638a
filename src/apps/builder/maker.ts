import { ApplicationBase } from "../../foundry/applications.ts";
import { loadCatalog, type Listing } from "../browser/catalog.ts";
import { templatePath } from "../../system.ts";

/** A form that makes an actor, with a summary that follows each change. What was entered outlasts closing it. */
export abstract class Maker extends ApplicationBase {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["rl", "rl-maker"],
    window: { resizable: true },
    form: { handler: Maker.prototype.finish },
  };

  /** A subclass puts its own part, `choices`, before these. */
  static override PARTS = {
    summary: {
      template: templatePath("builder/maker-summary"),
      templates: [templatePath("builder/summary")],
      scrollable: [""],
    },
    footer: { template: templatePath("builder/maker-footer") },
  };

  protected catalog: Listing[] = [];
  #finishing = false;

  /** Takes in what the form now holds. */
  protected abstract read(entered: (name: string) => string, form: FormData): void;

  /** Whether the actor was made, so that the window can close. */
  protected abstract make(): Promise<boolean>;

  async open(): Promise<void> {
    this.catalog = await loadCatalog(["Item"]);
    await this.render({ force: true });
  }

  #readForm(): void {
    const form = new FormData(this.element as HTMLFormElement);
    this.read((name) => String(form.get(name) ?? ""), form);
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    this.#readForm();
    // Text changes as the pointer goes down on another control, which must still be there for the click.
    void this.render({ parts: (target as HTMLInputElement).type === "text" ? ["summary"] : ["choices", "summary"] });
  }

  async finish(): Promise<void> {
    if (this.#finishing) return;
    this.#finishing = true;
    try {
      this.#readForm();
      if (await this.make()) await this.close();
    } finally {
      this.#finishing = false;
    }
  }
}
