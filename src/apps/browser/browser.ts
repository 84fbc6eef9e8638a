import { RisingItem } from "../../documents/item.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { loadDocument, openSheet } from "../../foundry/documents.ts";
import { recordOf } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { loadCatalog } from "./catalog.ts";
import { takeItem } from "./take.ts";
import { filterChoices, FILTERS, search, searchable, type Query, type Searchable } from "./search.ts";
import { templatePath } from "../../system.ts";

/** Rows are drawn this many at a time, so that a keystroke costs the same in any size of library. */
const PAGE = 30;

const queryOf = (valueOf: (name: string) => string): Query => recordOf([...FILTERS, "text"], valueOf);

const rowOf = (target: EventTarget | null) => (target as HTMLElement).closest<HTMLElement>("[data-uuid]")?.dataset;

class CompendiumBrowser extends ApplicationBase {
  static override DEFAULT_OPTIONS = {
    id: "rl-browser",
    tag: "form",
    classes: ["rl", "rl-browser"],
    window: { title: "RL.Browser.title", resizable: true },
    position: { width: 640, height: 700 },
  };

  static override PARTS = {
    filters: { template: templatePath("browser/filters") },
    results: { template: templatePath("browser/results") },
  };

  #entries: Searchable[] = [];
  #query = queryOf(() => "");
  #rows = PAGE;

  async open(): Promise<void> {
    await this.#load();
    await this.render({ force: true });
    this.element.querySelector("input")?.select();
    this.element.querySelector("input")?.focus();
  }

  async #load(): Promise<void> {
    this.#entries = (await loadCatalog(["Item", "Actor"], { bodies: this.#query.torso !== "" })).map(searchable);
  }

  protected override async _preparePartContext(part: string): Promise<object> {
    if (part === "results") {
      const found = search(this.#entries, this.#query);
      return { rows: found.slice(0, this.#rows), count: found.length, more: found.length > this.#rows };
    }
    const choices = filterChoices(this.#entries);
    const filters = FILTERS.map((name) => ({
      name,
      label: game.i18n.localize(`RL.Browser.Filter.${name}`),
      choices: choices[name].map((choice) => ({ ...choice, chosen: choice.value === this.#query[name] })),
    }));
    return { filters, text: this.#query.text };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", () => void this.#ask());
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = rowOf(target);
      if (row) dataTransfer?.setData("text/plain", JSON.stringify({ type: row.shelf, uuid: row.uuid }));
    });
  }

  async #ask(): Promise<void> {
    const form = new FormData(this.element as HTMLFormElement);
    const hadBodies = this.#query.torso !== "";
    this.#query = queryOf((name) => String(form.get(name) ?? ""));
    this.#rows = PAGE;
    if (this.#query.torso && !hadBodies) await this.#load();
    await this.render({ parts: ["results"] });
  }

  async #showMore(): Promise<void> {
    const shown = this.#rows;
    this.#rows *= 2;
    await this.render({ parts: ["results"] });
    this.element.querySelectorAll<HTMLElement>("[data-action=open]")[shown]?.focus();
  }

  async #press(button: HTMLElement): Promise<unknown> {
    const { action } = button.dataset;
    if (action === "more") return this.#showMore();
    if (action === "clear") {
      this.#query = queryOf(() => "");
      return this.render();
    }
    const document = await loadDocument(rowOf(button)?.uuid ?? "");
    if (action === "take" && document instanceof RisingItem) return takeItem(document);
    if (document instanceof RisingItem || document instanceof Actor) return openSheet(document);
    return warn(game.i18n.localize("RL.Browser.gone"));
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button === 0 && event.detail < 2) void this.#press(button);
  }
}

const browser = new CompendiumBrowser();

export const openBrowser = (): Promise<void> => browser.open();
