import type { RisingActor } from "../../documents/actor.ts";
import { TokenHudBase, type RenderOptions } from "../../foundry/applications.ts";
import { Viewpoint } from "../../play/viewpoint.ts";
import { ACTION_BUTTONS, type ButtonHost } from "../actor-sheet/action-buttons.ts";
import { selectedActors, selectToken, targetToken } from "../map/canvas.ts";
import { followers } from "../shared/redraw.ts";
import { once } from "../shared/repeats.ts";
import { HudPanel } from "./panel.ts";
import { hudView } from "./view.ts";
import type { Choices } from "../../rules/record/intent.ts";

/** The handler of a button that names a creature in the same space. */
const withNeighbour = (handle: (token: TokenDocument) => void) =>
  once(function (this: RisingTokenHud, _event, { dataset: { creature } }) {
    const token = creature && this.actor && Viewpoint.around(this.actor).snapshot.tokenOf(creature);
    if (token) handle(token);
  });

/** Core's HUD with our panel below it and our conditions in its status menu. */
export class RisingTokenHud extends TokenHudBase implements ButtonHost {
  static override DEFAULT_OPTIONS = {
    actions: { ...ACTION_BUTTONS, selectOther: withNeighbour(selectToken), targetOther: withNeighbour(targetToken) },
  };

  readonly #panel = new HudPanel(
    () => this.actor,
    (actor) => hudView(actor, this.#actors.length),
  );

  /** The HUD's own creature, then the others that are selected. */
  get #actors(): RisingActor[] {
    const others = selectedActors().filter(({ isOwner, creature }) => isOwner && creature.kind === "creature");
    return [...new Set([this.actor ?? [], others].flat())];
  }

  /** A weapon, a Grab or a pile that is named belongs to the creatures that have it. */
  actorsFor({ with: means, grab, target, object }: Choices): RisingActor[] {
    const named = means ?? object;
    return grab || target ? this.#actors.slice(0, 1) : this.#actors.filter(({ items }) => !named || items.has(named));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    await this.#panel.render();
    this.#panel.noteFocus();
    return context;
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#panel.mount(this.element);
    followers.add(this.#panel);
  }

  /** A closed palette cannot take the focus, and core opens it again only here. */
  protected override async _postRender(context: object, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    this.#panel.restoreFocus();
  }

  protected override _onPosition(...given: Parameters<TokenHudBase["_onPosition"]>): void {
    super._onPosition(...given);
    this.#panel.place(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    followers.delete(this.#panel);
    this.#panel.dismiss();
  }
}
