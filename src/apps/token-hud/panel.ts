import type { RisingActor } from "../../documents/actor.ts";
import { templatePath } from "../../system.ts";
import { actorOf, tokenOn } from "../../play/creatures.ts";
import { clearSpaces, selectedActors, selectToken, targetToken } from "../map/canvas.ts";
import { listen } from "../actor-sheet/listen.ts";
import { morph } from "../actor-sheet/morph.ts";
import { loadPartials } from "../actor-sheet/partials.ts";
import { pressShared, usageOf } from "../actor-sheet/usage.ts";
import type { RisingTokenHud } from "./token-hud.ts";
import { hudView } from "./view.ts";

const box = (className: string) => Object.assign(document.createElement("div"), { className });

/** What we add to the token HUD. Its elements outlive core's redraws, and are put back after each. */
export class HudPanel {
  readonly #hud: RisingTokenHud;
  readonly #boxes = { panel: box("rl rl-hud"), statuses: box("rl rl-hud-statuses") };
  #focused: HTMLElement | null = null;
  #stale = false;

  constructor(hud: RisingTokenHud) {
    this.#hud = hud;
    listen(this.#boxes.panel, () => hud.document?.actor);
  }

  /** The HUD's own creature, then the others that are selected. */
  get #actors(): RisingActor[] {
    const others = selectedActors().filter(({ isOwner, creature }) => isOwner && creature.kind === "creature");
    return [...new Set([this.#hud.document?.actor ?? [], others].flat())];
  }

  async #draw(): Promise<void> {
    await loadPartials();
    this.#stale = false;
    const actor = this.#hud.document?.actor;
    const view = actor ? hudView(actor, this.#actors.length) : {};
    for (const [name, element] of Object.entries(this.#boxes)) {
      const fresh = box(element.className);
      fresh.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(`token-hud/${name}`), view);
      morph(element, fresh);
    }
  }

  /** Redraws once, however many changes of one batch ask for it. */
  refresh(): void {
    if (!this.#stale) void this.#draw();
    this.#stale = true;
  }

  async prepare(): Promise<void> {
    await this.#draw();
    const { panel, statuses } = this.#boxes;
    this.#focused = panel.querySelector(":focus") ?? statuses.querySelector(":focus");
  }

  mount(): void {
    const { element } = this.#hud;
    const palette = element.querySelector("div[data-palette=effects]");
    // Other modules' statuses stay as core drew them.
    for (const { dataset } of this.#boxes.statuses.querySelectorAll<HTMLElement>("[data-status-id]")) {
      palette?.querySelector(`:scope > [data-status-id="${dataset.statusId}"]`)?.remove();
    }
    palette?.prepend(this.#boxes.statuses);
    element.append(this.#boxes.panel);
  }

  refocus(): void {
    this.#focused?.focus();
  }

  /** Below the token, or above it in the lower part of the screen. */
  place(): void {
    const { top } = this.#hud.element.getBoundingClientRect();
    this.#boxes.panel.classList.toggle("is-above", top > innerHeight / 2);
  }

  dismiss(): void {
    for (const element of Object.values(this.#boxes)) element.remove();
    clearSpaces();
  }

  async press(button: HTMLElement, event: MouseEvent): Promise<void> {
    const { action, creature, statusId } = button.dataset;
    const { document } = this.#hud;
    const other = actorOf(creature ?? "");
    const token = other && tokenOn(document?.parent, other);
    if (token) return action === "selectOther" ? selectToken(token) : targetToken(token);
    if (statusId && !button.closest(".rl"))
      return void (await document?.actor?.toggleStatusEffect(statusId, { overlay: event.button === 2 }));
    // A weapon, a Grab or a pile that is named belongs to the creatures that have it.
    const { with: means, grab, target, object } = usageOf(button)?.choices ?? {};
    const named = means ?? object;
    const actors =
      grab || target ? this.#actors.slice(0, 1) : this.#actors.filter(({ items }) => !named || items.has(named));
    return pressShared(actors, button, event);
  }
}
