import type { RisingActor } from "../../documents/actor.ts";
import { RisingItem } from "../../documents/item.ts";
import { ApplicationBase, type RenderOptions } from "../../foundry/applications.ts";
import { loadDocument, openSheet } from "../../foundry/documents.ts";
import { openJournalPage } from "../../foundry/game.ts";
import { warn } from "../../play/notify.ts";
import { isOneOf, recordOf } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";
import type { Edit } from "../shared/form/edit.ts";
import { Fields } from "../shared/form/fields.ts";
import { FormMixin } from "../shared/form/form.ts";
import { once } from "../shared/repeats.ts";
import { loadCatalog } from "./catalog.ts";
import { loadRulePages } from "./rule-pages.ts";
import { filterChoices, FILTERS, pageRow, search, listingRow, type Query, type Row } from "./search.ts";
import { takeItem } from "./take.ts";

/** Rows are drawn this many at a time, so that a keystroke costs the same in any size of library. */
const FIRST_ROWS = 30;

const blankQuery = (): Query => recordOf([...FILTERS, "text"], () => "");

export interface Browsing {
  /** Whom Add gives to. Without one, it gives to the selected tokens or the user's character. */
  actor?: RisingActor | undefined;
  /** Shows only this type of item or actor at first. */
  type?: string | undefined;
}

class CompendiumBrowser extends FormMixin(ApplicationBase) {
  static override DEFAULT_OPTIONS = {
    id: "rl-browser",
    tag: "form",
    classes: ["rl", "rl-browser"],
    window: { title: "RL.Browser.title", resizable: true },
    position: { width: 640, height: 700 },
    actions: {
      open: once(CompendiumBrowser.#open),
      read: once(CompendiumBrowser.#open),
      take: once(CompendiumBrowser.#take),
      more: once(CompendiumBrowser.#showMore),
      clear: CompendiumBrowser.#clear,
      unbind: CompendiumBrowser.#unbind,
    },
  };

  static override PARTS = {
    filters: { template: templatePath("browser/filters") },
    results: { template: templatePath("browser/results"), scrollable: ["ul"] },
  };

  readonly fields = new Fields(this, (edit) => this.#filter(edit));

  #actor: RisingActor | undefined;
  #rows: Row[] = [];
  #query = blankQuery();
  #shown = FIRST_ROWS;

  async browse({ actor, type }: Browsing): Promise<void> {
    // What was sought for one actor would only hide things from the next.
    if (type || actor !== this.#actor) this.#query = { ...blankQuery(), ...(type && { type }) };
    this.#actor = actor;
    await this.#load();
    await this.render({ force: true });
    this.element.querySelector("input")?.select();
    this.element.querySelector("input")?.focus();
  }

  async #load(): Promise<void> {
    const bodies = this.#query.torso !== "";
    const [listings, pages] = await Promise.all([loadCatalog(["Item", "Actor"], { bodies }), loadRulePages()]);
    this.#rows = [...listings.map(listingRow), ...pages.map(pageRow)];
  }

  protected override async _preparePartContext(part: string): Promise<object> {
    const taker = this.#actor && (this.#actor.token ?? this.#actor).name;
    if (part === "results") {
      const found = search(this.#rows, this.#query);
      return { taker, rows: found.slice(0, this.#shown), count: found.length, more: found.length > this.#shown };
    }
    const choices = filterChoices(this.#rows);
    const filters = FILTERS.map((name) => ({
      name,
      label: game.i18n.localize(`RL.Browser.Filter.${name}`),
      choices: choices[name].map((choice) => ({ ...choice, chosen: choice.value === this.#query[name] })),
    }));
    return { taker, filters, text: this.#query.text };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { type, value } = target as HTMLInputElement;
      if (type === "search") void this.#filter({ field: "text", text: value });
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const dragstart = ({ target, dataTransfer }: DragEvent) => {
      const row = this.#rowOf(target as HTMLElement);
      if (row) dataTransfer?.setData("text/plain", JSON.stringify({ type: row.documentName, uuid: row.uuid }));
    };
    const DragDrop = foundry.applications.ux.DragDrop.implementation;
    new DragDrop({ dragSelector: "[data-uuid]", callbacks: { dragstart } }).bind(this.element);
  }

  async #filter({ field, text }: Pick<Edit, "field" | "text">): Promise<void> {
    if (!isOneOf([...FILTERS, "text"], field) || this.#query[field] === text) return;
    const needsBodies = field === "torso" && this.#query.torso === "";
    this.#query[field] = text;
    this.#shown = FIRST_ROWS;
    if (needsBodies) await this.#load();
    this.element?.querySelector("ul")?.scrollTo({ top: 0 });
    await this.render({ parts: ["results"] });
  }

  #rowOf(element: HTMLElement): Row | undefined {
    const uuid = element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid;
    return this.#rows.find((row) => row.uuid === uuid);
  }

  async #documentOf(element: HTMLElement) {
    const row = this.#rowOf(element);
    const document = row && (await loadDocument(row.uuid));
    if (!document) warn(game.i18n.localize("RL.Browser.gone"));
    return document;
  }

  static async #open(this: CompendiumBrowser, _: Event, button: HTMLElement): Promise<void> {
    const page = this.#rowOf(button)?.page;
    await (page ? openJournalPage(page.journal.uuid, page.id) : openSheet(await this.#documentOf(button)));
  }

  static async #take(this: CompendiumBrowser, _: Event, button: HTMLElement): Promise<void> {
    const actor = this.#actor;
    const item = await this.#documentOf(button);
    if (item instanceof RisingItem) await takeItem(item, actor);
  }

  static async #showMore(this: CompendiumBrowser): Promise<void> {
    const firstNew = this.#shown;
    this.#shown *= 2;
    await this.render({ parts: ["results"] });
    this.element.querySelectorAll<HTMLElement>(".rl-browser-name")[firstNew]?.focus();
  }

  static async #clear(this: CompendiumBrowser): Promise<void> {
    await this.fields.accepted();
    this.#query = blankQuery();
    await this.render();
  }

  static async #unbind(this: CompendiumBrowser): Promise<void> {
    this.#actor = undefined;
    await this.render();
    this.element.querySelector("input")?.focus();
  }
}

let browser: CompendiumBrowser | undefined;

export const openBrowser = (browsing: Browsing = {}): Promise<void> =>
  (browser ??= new CompendiumBrowser()).browse(browsing);
