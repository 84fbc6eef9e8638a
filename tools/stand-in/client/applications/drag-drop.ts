import { all } from "./dom.ts";

type Step = "dragstart" | "dragend" | "dragenter" | "dragover" | "dragleave" | "drop";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<Step, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    this.#options = options;
  }

  static get implementation(): typeof DragDrop {
    return this;
  }

  /** Permissions are asked here, not at the drag. Binding again replaces the handlers. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions } = this.#options;
    const mayDrag = permissions?.dragstart?.(dragSelector) ?? true;
    const mayDrop = permissions?.drop?.(dropSelector) ?? true;
    for (const source of dragSelector ? all(html, dragSelector) : []) {
      source.draggable = mayDrag;
      this.#listen(source, ["dragstart", "dragend"], mayDrag);
    }
    for (const target of !dropSelector || html.matches(dropSelector) ? [html] : all(html, dropSelector))
      this.#listen(target, ["dragenter", "dragover", "dragleave", "drop"], mayDrop);
    return this;
  }

  #listen(node: HTMLElement, steps: Step[], allowed: boolean): void {
    for (const step of steps) node[`on${step}`] = allowed ? (event) => this.#handle(step, event) : null;
  }

  #handle(step: Step, event: DragEvent): void {
    if (step === "dragover" || step === "drop") event.preventDefault();
    this.#options.callbacks?.[step]?.(event);
    if (step === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
  }
}
