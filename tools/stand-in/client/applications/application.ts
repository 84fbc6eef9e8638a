import { deepClone, isPlain } from "../../shared/objects.ts";
import { track } from "../activity.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { element } from "./dom.ts";
import { FormDataExtended } from "./forms.ts";
import { buildFrame, fitOnScreen } from "./frame.ts";

export const instances = new Map();
const STATES = { CLOSED: -1, NONE: 0, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

/** Along the class chain, objects merge and arrays add up. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value) && Array.isArray(options[key])) options[key].push(...value);
    else if (isPlain(value) && isPlain(options[key])) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let type = this; type !== EventTarget; type = Object.getPrototypeOf(type)) yield type;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.$label(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form.window-content") ?? null);
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get minimized() {
    return Boolean(this.#element?.classList.contains("minimized"));
  }

  _initializeApplicationOptions(options) {
    const defaults = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    return [...defaults.map((type) => type.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    });
  }

  /** Renders and closes run one at a time. */
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return track(result.then(() => this));
  }

  #callHooks(prefix, ...parameters) {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...parameters);
    this.dispatchEvent(new Event(prefix));
  }

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      await this._insertElement(this.#element);
    }
    if (options.isFirstRender && this.hasFrame && !options.window?.controls)
      throw new Error("The first render has lost `window.controls`, which draws the header's menu.");
    if (this.hasFrame) this.#window.title.textContent = options.window?.title ?? this.#window.title.textContent;
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) this.maximize().then(() => this.bringToFront());
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      this.#element.remove();
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  _tearDown() {
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element = null;
    this.#window = {};
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame)
      options.window = { title: this.title, controls: true, ...options.window };
  }

  async _prepareContext() {
    return {};
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async _renderFrame() {
    const frame = element(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = buildFrame(this, frame);
    return frame;
  }

  _insertElement(node) {
    const existing = document.getElementById(node.id);
    if (existing) existing.replaceWith(node);
    else document.body.append(node);
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} cannot render: it needs HandlebarsApplicationMixin or _renderHTML.`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} cannot render: it needs HandlebarsApplicationMixin or _replaceHTML.`);
  }

  _attachFrameListeners() {
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    if (action === "close") return event.button === 0 && this.close();
    if (action === "tab") throw new Error(`The action "tab" is core's own, and the stand-in has no tabs.`);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const { form } = this;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  setPosition(position = {}) {
    if (!this.#element || !this.options.window.positioned) return undefined;
    Object.assign(this.position, this._updatePosition({ ...this.position, ...position }));
    for (const side of ["left", "top", "width", "height"]) {
      this.#element.style[side] = typeof this.position[side] === "number" ? `${this.position[side]}px` : "";
    }
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position) {
    return fitOnScreen(this.#element, position);
  }

  bringToFront() {
    if (this.#element) this.#element.style.zIndex = this.position.zIndex = ++topmost;
  }

  async minimize() {
    this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  _canRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  _onClose() {}
  _onPosition() {}
  _onClickAction() {}
}
