import { all, button, cleanHTML, element } from "./dom.ts";

const FORMATS = { bold: ["Bold", "strong"], italic: ["Italic", "em"], code: ["Code", "code"] } as const;

/** A plain editable area in place of core's rich text editor, with the same life cycle and the same class names. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  /** The markup is read once, so a clone has no value and a changed attribute does nothing. */
  #value = this.getAttribute("value") ?? "";
  readonly #enriched = this.innerHTML;
  readonly #toggled = this.hasAttribute("toggled");
  #editor: HTMLElement | undefined;

  constructor() {
    super();
    this.removeAttribute("value");
  }

  get name(): string | null {
    return this.getAttribute("name");
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value;
  }

  set value(html: string) {
    this.#value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get disabled(): boolean {
    return this.matches(":disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return Boolean(this.#editor);
  }

  isDirty(): boolean {
    return this.value !== this.#value;
  }

  connectedCallback(): void {
    this.classList.add("editor", "prosemirror");
    if (this.#toggled) this.#show();
    else this.#edit();
  }

  formDisabledCallback(disabled: boolean): void {
    for (const control of all(this, "button.toggle, menu button")) control.toggleAttribute("disabled", disabled);
    this.#editor?.setAttribute("contenteditable", String(!disabled));
  }

  save(): void {
    const [html, changed] = [this.value, this.isDirty()];
    if (this.#toggled) this.#show();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (changed) this.value = html;
  }

  #fill(editor: HTMLElement | undefined, ...children: HTMLElement[]): void {
    this.#editor = editor;
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
    this.toggleAttribute("open", this.open);
    this.replaceChildren(...children);
    this.formDisabledCallback(this.disabled);
  }

  #show(): void {
    const toggle = () => {
      this.#edit();
      this.#editor?.focus();
      this.dispatchEvent(new Event("open"));
    };
    const content = element("div", { class: "editor-content", innerHTML: this.#enriched });
    this.#fill(undefined, content, button("✎", toggle, { class: "icon toggle", "aria-label": "Edit" }));
  }

  #edit(): void {
    const editor = element("div", { class: "editor-content ProseMirror", role: "textbox", "aria-label": "Text" });
    editor.innerHTML = this.#value = cleanHTML(this.#value);
    const tool = (action: string, label: string, use: () => void) =>
      element("li", {}, button(label, use, { "data-action": action }));
    const tools = Object.entries(FORMATS).map(([action, [label, tag]]) => tool(action, label, () => this.#wrap(tag)));
    const save = tool("save", "Save", () => this.save());
    const menu = element("div", { class: "menu-container" }, element("menu", { class: "editor-menu" }, tools, save));
    this.#fill(editor, menu, element("div", { class: "editor-container" }, editor));
  }

  #wrap(tag: keyof HTMLElementTagNameMap): void {
    const selection = this.ownerDocument.getSelection();
    const range = selection?.type === "Range" ? selection.getRangeAt(0) : undefined;
    if (range && this.#editor?.contains(range.commonAncestorContainer))
      range.insertNode(element(tag, {}, range.extractContents()));
  }
}
