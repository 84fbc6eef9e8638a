import type { RisingActor } from "../../documents/actor.ts";
import { templatePath } from "../../system.ts";
import type { RisingItem } from "../../documents/item.ts";
import { ActorSheetBase } from "../../foundry/applications.ts";
import { followers } from "../shared/redraw.ts";
import { clearSpaces } from "../map/canvas.ts";
import { dropItem } from "./edits/drops.ts";
import { saveField } from "./edits/fields.ts";
import { press } from "./edits/presses.ts";
import { listen } from "./listen.ts";
import { morph } from "./morph.ts";
import { viewsOf } from "./views/sheet.ts";

type Given<Method extends (...parameters: never[]) => unknown> = Parameters<Method>;

export type Tab = "conflict" | "fight" | "body" | "gear" | "skills" | "contents" | "notes";

const part = (name: string) => ({ template: templatePath(`actor-sheet/${name}`) });

/** What all actor sheets share. It is registered at start, so its work is loaded on demand. */
export abstract class RisingActorSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["rl", "rl-actor"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  abstract readonly tabs: readonly [Tab, ...Tab[]];

  /** The open tab and the selected body part; blank for the first. */
  shown = { tab: "", part: "", notesSeen: false };

  /** The view that each part was last drawn from. */
  readonly #drawn = new Map<string, string>();
  #waiting: Promise<this> | undefined;

  get subject(): RisingActor {
    return this.document as RisingActor;
  }

  get tab(): Tab {
    return this.tabs.find((tab) => tab === this.shown.tab) ?? this.tabs[0];
  }

  /** Redraws once, however many changes of one batch ask for it. */
  refresh(): Promise<this> {
    return this.isVisible ? (this.#waiting ??= super.render({})) : this.close();
  }

  override render(options: boolean | { force?: boolean | undefined } = {}, legacy = {}): Promise<this> {
    const forced = typeof options === "boolean" ? options : options.force;
    return forced || !this.rendered ? super.render(options as boolean, legacy) : this.refresh();
  }

  protected override _canRender(...given: Given<ActorSheetBase["_canRender"]>) {
    this.#waiting = undefined;
    return super._canRender(...given);
  }

  protected override _configureRenderParts() {
    const page = part(this.tab === "notes" ? "blank" : this.tab);
    return { header: part("header"), vitals: part("vitals"), page, notes: part("notes") };
  }

  protected override async _prepareContext(options: Given<ActorSheetBase["_prepareContext"]>[0]) {
    if (options.isFirstRender) this.#drawn.clear();
    const views = await viewsOf(this);
    const changed = Object.entries(views).filter(([id, view]) => {
      const [before, now] = [this.#drawn.get(id), JSON.stringify(view)];
      this.#drawn.set(id, now);
      return now !== before;
    });
    // Core's own `window` options draw the header's menu, and detach the window.
    Object.assign(options, { parts: changed.map(([id]) => id), window: { ...options.window, title: this.title } });
    return { ...(await super._prepareContext(options)), ...views };
  }

  protected override _replaceHTML(...[parts, content, options]: Given<ActorSheetBase["_replaceHTML"]>): void {
    if (options.isFirstRender) return super._replaceHTML(parts, content, options);
    for (const [id, html] of Object.entries(parts as Record<string, HTMLElement>)) morph(this.parts[id], html);
  }

  protected override async _onFirstRender(...given: Given<ActorSheetBase["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...given);
    listen(this.element, () => this.subject);
    followers.add(this);
  }

  protected override _onClose(...given: Given<ActorSheetBase["_onClose"]>): void {
    super._onClose(...given);
    followers.delete(this);
    this.#waiting = undefined;
    this.shown.notesSeen = false;
    clearSpaces();
  }

  /** An observer still turns the tabs, so each template disables what must be. */
  protected _toggleDisabled(): void {}

  protected override _onChangeForm(...[config, event]: Given<ActorSheetBase["_onChangeForm"]>): void {
    const control = event.target as HTMLInputElement;
    if (control.name) super._onChangeForm(config, event);
    else if (this.isEditable) void saveField(this.subject, control);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button === 0) void press(this, button, event);
  }

  /** Gear can be handed to a creature that one does not own. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(event: DragEvent, item: RisingItem): Promise<null> {
    await dropItem(this, item, event.target as HTMLElement);
    return null;
  }
}

export class CharacterSheet extends RisingActorSheet {
  static override DEFAULT_OPTIONS = {
    ...super.DEFAULT_OPTIONS,
    classes: ["rl-character"],
    position: { width: 920, height: 760 },
  };

  readonly tabs = ["conflict", "body", "gear", "skills", "notes"] as const;
}

export class CreatureSheet extends RisingActorSheet {
  static override DEFAULT_OPTIONS = {
    ...super.DEFAULT_OPTIONS,
    classes: ["rl-creature"],
    position: { width: 800, height: 760 },
  };

  readonly tabs = ["fight", "body", "gear", "skills", "notes"] as const;
}

export class ObjectSheet extends RisingActorSheet {
  static override DEFAULT_OPTIONS = {
    ...super.DEFAULT_OPTIONS,
    classes: ["rl-object"],
    position: { width: 540, height: 420 },
  };

  readonly tabs = ["contents", "notes"] as const;
}
