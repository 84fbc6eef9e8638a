import { track } from "../activity.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { BASE_OPTIONS } from "./default-options.ts";
import { openDetachedWindow } from "./detached-window.ts";
import { closestTo, element } from "./dom.ts";
import { FormDataExtended } from "./forms.ts";
import { buildFrame, fitOnScreen, type Frame } from "./frame.ts";
import { mergeOptions } from "./options.ts";
import type { ClosingOptions, Configuration, Context, FormConfiguration } from "./options.ts";
import type { HeaderControl, Options, Position, RenderOptions } from "./options.ts";
import { Semaphore } from "./semaphore.ts";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

/** `Own` is what a subclass adds to the options. */
export class ApplicationV2<Own extends object = object> extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS = BASE_OPTIONS;

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: Readonly<Configuration & Own>;
  position: Position;
  tabGroups: Record<string, string | null>;

  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #detached: Window | undefined;
  #state = STATES.NONE;
  readonly #semaphore = new Semaphore();

  constructor(options = {} as Options & Own) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const groups = Object.entries(this.constructor.TABS);
    this.tabGroups = Object.fromEntries(groups.map(([group, { initial }]) => [group, initial ?? null]));
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.$label(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  /** The element, for code that runs only while there is one. */
  get $element(): HTMLElement {
    if (!this.#element) throw new Error(`${this.constructor.name} is not rendered.`);
    return this.#element;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get form(): HTMLFormElement | null {
    if (this.options.tag === "form") return this.#element as HTMLFormElement | null;
    return this.#element?.querySelector("form.window-content") ?? null;
  }

  get state(): number {
    return this.#state;
  }

  /** False while a render is drawing, even if the window is open. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return Boolean(this.#element?.classList.contains("minimized"));
  }

  _initializeApplicationOptions(options: Options & Own): Configuration & Own {
    const chain = [...this.constructor.inheritanceChain()].reverse();
    const defaults = chain.filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS")).map((type) => type.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce<Context>(mergeOptions, { uniqueId: String(++lastId) });
    return merged as Configuration & Own;
  }

  /** Renders and closes run one at a time. */
  #inTurn(work: () => Promise<void>): Promise<this> {
    return track(this.#semaphore.add(work).then(() => this));
  }

  #callHooks(prefix: string, ...parameters: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...parameters);
    this.dispatchEvent(new Event(prefix));
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  #mayRender(options: RenderOptions): boolean {
    if (options.isFirstRender && !options.force) return false;
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      ui.notifications.warn((refusal as Error).message);
      return false;
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (!this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#discard({});
      this.#state = STATES.ERROR;
      throw error;
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) void this.maximize().then(() => this.bringToFront());
  }

  async #draw(context: Context, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.#frame?.content ?? this.$element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      await this._insertElement(this.$element, options);
    }
    if (options.window?.detached !== undefined) await this.#moveToWindow(options.window.detached);
    this._updateFrame(options);
  }

  async #moveToWindow(detached: boolean): Promise<void> {
    if (detached === Boolean(this.#detached)) return;
    const left = this.#detached;
    this.#detached = detached ? await openDetachedWindow(this.$element) : undefined;
    const host = this.#detached ?? window;
    host.document.body.append(this.$element);
    this.#detached?.addEventListener("pagehide", () => this.#detached === host && void this.close());
    left?.close();
  }

  _canAttach(): boolean {
    return Boolean(this.#detached);
  }

  _canDetach(): boolean {
    return !this.#detached;
  }

  attachWindow(options: RenderOptions = {}): Promise<this> {
    return this.render({ ...options, window: { ...options.window, detached: false } });
  }

  detachWindow(options: RenderOptions = {}): Promise<this> {
    return this.render({ ...options, window: { ...options.window, detached: true } });
  }

  close(options: ClosingOptions = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#discard(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  #discard(options: ClosingOptions): void {
    const host = this.#detached;
    this.#detached = undefined;
    this.#element?.remove();
    this._tearDown(options);
    host?.close();
  }

  _tearDown(_options: ClosingOptions): void {
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element = null;
    this.#frame = undefined;
  }

  _configureRenderOptions(options: RenderOptions): void {
    const { tab, isFirstRender } = options;
    const [firstGroup] = Object.keys(this.constructor.TABS);
    if (typeof tab === "object") Object.assign(this.tabGroups, tab);
    else if (tab && firstGroup) this.tabGroups[firstGroup] = tab;
    if (isFirstRender) options.position = { ...this.position, ...options.position };
    if (isFirstRender && this.hasFrame) options.window = { title: this.title, controls: true, ...options.window };
  }

  /** Tabs are prepared only where there is exactly one group. */
  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, another] = Object.keys(this.constructor.TABS);
    return group && !another ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const configuration = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= configuration.initial ?? null;
    return describeTabs(group, configuration, this.tabGroups[group]);
  }

  changeTab(tab?: string, group?: string, { force = false }: { force?: boolean; event?: Event } = {}): void {
    if (!tab || !group) throw new Error("Changing tabs needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#frame?.content ?? this.$element, tab, group);
    this.tabGroups[group] = tab;
  }

  _onClickTab(event: PointerEvent): void {
    const link = closestTo(event, "[data-tab]");
    if (!link || link.classList.contains("active") || event.button !== 0) return;
    this.changeTab(link.dataset.tab, link.dataset.group, { event });
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of this._getHeaderControls()) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this as never) : visible) yield control;
    }
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const node = element(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, node);
    return node;
  }

  _updateFrame({ isFirstRender, window }: RenderOptions): void {
    if (!this.#frame) return;
    if (isFirstRender && !window?.controls)
      throw new Error("The first render has lost `window.controls`, which draws the header's menu.");
    if (window?.title !== undefined) this.#frame.title.textContent = window.title;
  }

  _insertElement(node: HTMLElement, _options: RenderOptions): void | Promise<void> {
    const existing = document.getElementById(node.id);
    if (existing) existing.replaceWith(node);
    else document.body.append(node);
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it needs HandlebarsApplicationMixin or _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot render: it needs HandlebarsApplicationMixin or _replaceHTML.`);
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.$element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => void this._onChangeForm(this.options.form, event));
  }

  #onClick(event: PointerEvent): void {
    const target = closestTo(event, "[data-action]");
    const action = target?.dataset.action;
    if (!target || !action) return;
    const entry = this.options.actions[action];
    if (action === "tab") this._onClickTab(event);
    else if (action === "close") void (event.button === 0 && this.close());
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) handler.call(this as never, event, target);
    }
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return await handler.call(
      this as never,
      new SubmitEvent("submit"),
      form,
      new FormDataExtended(form),
      options as never,
    );
  }

  /** A handler's error is shown to the user, and the form stays open. */
  async _onSubmitForm({ handler, closeOnSubmit }: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this as never, event, form, new FormDataExtended(form), undefined as never);
    } catch (error) {
      ui.notifications.error((error as Error).message);
      return console.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig: FormConfiguration, event: Event): unknown {
    return formConfig.submitOnChange ? void this._onSubmitForm(formConfig, event) : undefined;
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.#element || !this.options.window.positioned) return undefined;
    Object.assign(this.position, this._updatePosition({ ...this.position, ...position }));
    for (const side of ["left", "top", "width", "height"] as const) {
      const pixels = this.position[side];
      this.#element.style[side] = typeof pixels === "number" ? `${pixels}px` : "";
    }
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fitOnScreen(this.$element, position);
  }

  bringToFront(): void {
    if (this.#element) this.#element.style.zIndex = String((this.position.zIndex = ++topmost));
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: ClosingOptions): Promise<void> {}
  _onClose(_options: ClosingOptions): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}
}
