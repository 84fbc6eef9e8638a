import type { RisingActor } from "../../documents/actor.ts";
import { templatePath } from "../../system.ts";
import { highlightRange } from "../actor-sheet/range-highlight.ts";
import { clearSpaces } from "../map/canvas.ts";
import { gestureEnded } from "../shared/form/form.ts";
import { noteFocus, noteLayout, type Restore } from "../shared/form/view-state.ts";
import { redraw } from "../shared/redraw.ts";
import { stopRepeats } from "../shared/repeats.ts";

const box = (className: string) => Object.assign(document.createElement("div"), { className });

/** What we add to the token HUD. It follows the table by itself, since a render of the HUD would clear a bar's input. */
export class HudPanel {
  readonly #actions = box("rl rl-hud");
  readonly #statuses = box("rl rl-hud-statuses");
  readonly #actorOf: () => RisingActor | null | undefined;
  readonly #viewOf: (actor: RisingActor) => Record<string, unknown>;
  #focus: [HTMLElement, Restore][] = [];

  constructor(actorOf: () => RisingActor | null | undefined, viewOf: (actor: RisingActor) => Record<string, unknown>) {
    this.#actorOf = actorOf;
    this.#viewOf = viewOf;
    highlightRange(this.#actions, actorOf);
    this.#boxes.forEach(stopRepeats);
    // The HUD has no DragDrop of its own, and an action can be dragged to the hotbar.
    this.#actions.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const data = (target as Element).closest<HTMLElement>("[data-drag]")?.dataset.drag;
      if (data) dataTransfer?.setData("text/plain", data);
    });
  }

  get #boxes(): HTMLElement[] {
    return [this.#actions, this.#statuses];
  }

  refresh(): Promise<unknown> {
    return redraw(this);
  }

  async render(): Promise<void> {
    await gestureEnded(this.#boxes);
    const actor = this.#actorOf();
    const view = actor ? this.#viewOf(actor) : {};
    await this.#fill(this.#actions, "panel", view);
    await this.#fill(this.#statuses, "statuses", view);
  }

  async #fill(element: HTMLElement, template: string, view: Record<string, unknown>): Promise<void> {
    const html = await foundry.applications.handlebars.renderTemplate(templatePath(`token-hud/${template}`), view);
    const restores = [noteLayout(element), noteFocus(element)];
    const top = element.firstElementChild?.scrollTop ?? 0;
    element.innerHTML = html;
    for (const restore of restores) restore(element);
    element.firstElementChild?.scrollTo({ top });
  }

  /** Core's render takes our elements out of the page, and the focus with them. */
  noteFocus(): void {
    this.#focus = this.#boxes.map((element) => [element, noteFocus(element)]);
  }

  restoreFocus(): void {
    for (const [element, restore] of this.#focus) restore(element);
  }

  mount(hud: HTMLElement): void {
    const palette = hud.querySelector("div[data-palette=effects]");
    // Other modules' statuses stay as core drew them.
    for (const { dataset } of this.#statuses.querySelectorAll<HTMLElement>("[data-status-id]")) {
      palette?.querySelector(`:scope > [data-status-id="${dataset.statusId}"]`)?.remove();
    }
    palette?.prepend(this.#statuses);
    hud.append(this.#actions);
  }

  /** Below the token, or above it in the lower part of the screen. */
  place(hud: HTMLElement): void {
    this.#actions.classList.toggle("is-above", hud.getBoundingClientRect().top > innerHeight / 2);
  }

  dismiss(): void {
    for (const element of this.#boxes) element.remove();
    clearSpaces();
  }
}
