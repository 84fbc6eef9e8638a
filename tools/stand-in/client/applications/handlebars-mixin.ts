import { deepClone } from "../../shared/objects.ts";
import { session } from "../globals.ts";
import type { ApplicationV2 } from "./application.ts";
import { all, element } from "./dom.ts";
import type { ClosingOptions, Context, FormConfiguration, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [scrolled: Element, scrollTop: number, scrollLeft: number][];
}

const within = (part: HTMLElement, selector: string) => (selector === "" ? part : part.querySelector(selector));

function withParts(Base: typeof ApplicationV2<object>) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};
    #configured: string[] = [];

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    #descriptor(id: string): Part {
      return this.#descriptors[id] ?? this.#fail(id, "is not in PARTS");
    }

    #fail(id: string, problem: string): never {
      throw new Error(`The part "${id}" of ${this.constructor.name} ${problem}.`);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
      this.#configured = [...options.parts];
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#descriptor(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of session.switches.partsDrawn === "asLeft" ? (options.parts ?? []) : this.#configured) {
        const partContext = await this._preparePartContext(id, context, options);
        rendered[id] = this.#parse(id, await renderTemplate(this.#descriptor(id).template, partContext));
      }
      return rendered;
    }

    /** Custom elements are constructed here, before they are in the page. */
    #parse(id: string, innerHTML: string): HTMLElement {
      const { root, classes = [], id: suffix } = this.#descriptor(id);
      const holder = element("div", { innerHTML });
      if (root) return holder;
      const [part, another] = all(holder, ":scope > *");
      if (!part || another) this.#fail(id, "must render a single HTML element");
      part.dataset.applicationPart = id;
      part.classList.add(...classes);
      if (suffix) part.id = `${this.id}-${suffix}`;
      return part;
    }

    /** A new part goes last, and a part that is no longer configured stays where it is. */
    override _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, html] of Object.entries(rendered)) {
        const { root } = this.#descriptor(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const part = root ? content : html;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, html, prior, state);
        if (root) content.replaceChildren(...html.childNodes);
        else if (prior) prior.replaceWith(html);
        else content.append(html);
        const way = session.switches.partState;
        if (prior && way !== "neverSynced")
          this._syncPartState(id, part, prior, way === "shared" ? state : { ...state });
        this._attachPartListeners(id, part, options);
        this.#parts[id] = part;
      }
    }

    /** The focus survives only on an element with an id or a name. Typed text, the caret and open details do not. */
    _preSyncPartState(id: string, part: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptor(id).scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(part, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, part: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) part.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [scrolled, scrollTop, scrollLeft] of state.scrollPositions ?? [])
        Object.assign(scrolled, { scrollTop, scrollLeft });
    }

    _attachPartListeners(id: string, part: HTMLElement, _options: RenderOptions): void {
      for (const [selector, configuration] of Object.entries(this.#descriptor(id).forms ?? {})) {
        const form = part.matches(selector) ? part : part.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(configuration, event));
        form?.addEventListener("change", (event) => this._onChangeForm(configuration, event));
      }
    }

    override _tearDown(options: ClosingOptions): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

/** The result is typed as its base, since the stand-in's own subclasses only declare `PARTS`. */
export const HandlebarsApplicationMixin = <Base extends new (...parameters: never[]) => ApplicationV2>(base: Base) =>
  withParts(base as unknown as typeof ApplicationV2) as unknown as Base;
