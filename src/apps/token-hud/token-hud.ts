import { TokenHudBase } from "../../foundry/applications.ts";
import { followers } from "../shared/redraw.ts";
import { HudPanel } from "./panel.ts";

/** Core's HUD with our panel below it and our conditions in its status menu. */
export class RisingTokenHud extends TokenHudBase {
  static override DEFAULT_OPTIONS = {
    actions: {
      effect: {
        buttons: [0, 2],
        handler(this: RisingTokenHud, event: PointerEvent, button: HTMLElement) {
          this._onClickAction(event, button);
        },
      },
    },
  };

  #panel: HudPanel | undefined;

  protected override async _preRender(...given: Parameters<TokenHudBase["_preRender"]>): Promise<void> {
    await super._preRender(...given);
    this.#panel ??= new HudPanel(this);
    await this.#panel.prepare();
  }

  protected override async _onRender(...given: Parameters<TokenHudBase["_onRender"]>): Promise<void> {
    await super._onRender(...given);
    if (!this.#panel) return;
    this.#panel.mount();
    followers.add(this.#panel);
  }

  /** A closed palette cannot take the focus, and core opens it again only here. */
  protected override async _postRender(...given: Parameters<TokenHudBase["_postRender"]>): Promise<void> {
    await super._postRender(...given);
    this.#panel?.refocus();
  }

  protected override _onPosition(...given: Parameters<TokenHudBase["_onPosition"]>): void {
    super._onPosition(...given);
    this.#panel?.place();
  }

  protected override async _onClose(...given: Parameters<TokenHudBase["_onClose"]>): Promise<void> {
    if (this.#panel) followers.delete(this.#panel);
    this.#panel?.dismiss();
    await super._onClose(...given);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button === 0 || button.dataset.action === "effect") void this.#panel?.press(button, event);
  }
}
