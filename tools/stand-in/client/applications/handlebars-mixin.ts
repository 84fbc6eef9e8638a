import { deepClone } from "../../shared/objects.ts";
import { parseHTML } from "./dom.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

const within = (part, selector) => (selector === "" ? part : part.querySelector(selector));

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #parts = {};
    #descriptors = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id] ?? this.#fail(id, "is not in PARTS"));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    #fail(id, problem) {
      throw new Error(`The part "${id}" of ${this.constructor.name} ${problem}.`);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, root, classes = [], id: suffix } = this.#descriptors[id];
        const html = parseHTML(await renderTemplate(template, await this._preparePartContext(id, context, options)));
        rendered[id] = root ? html : html.firstElementChild;
        if (root) continue;
        if (html.children.length !== 1) this.#fail(id, "must render a single HTML element");
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...classes);
        if (suffix) rendered[id].id = `${this.id}-${suffix}`;
      }
      return rendered;
    }

    _replaceHTML(rendered, content) {
      for (const [id, html] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const part = root ? content : html;
        const state = {};
        if (prior) this._preSyncPartState(id, part, prior, state);
        if (root) content.replaceChildren(html);
        else if (prior) prior.replaceWith(html);
        else content.append(html);
        if (prior) this._syncPartState(id, part, prior, state);
        this.#parts[id] = part;
      }
    }

    /** The focus survives only on an element with an id or a name. */
    _preSyncPartState(id, _part, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).flatMap((selector) => {
        const scrolled = within(prior, selector);
        return scrolled ? [[selector, scrolled.scrollTop, scrolled.scrollLeft]] : [];
      });
    }

    _syncPartState(_id, part, _prior, state) {
      if (state.focus) part.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(within(part, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
