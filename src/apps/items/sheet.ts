import { systemPath } from "../../documents/ids.ts";
import { RisingItem } from "../../documents/item.ts";
import { ItemSheetBase } from "../../foundry/applications.ts";
import type { AnyDocument } from "../../foundry/documents.ts";
import { isTyping, keepingSelection } from "./typing.ts";

const template = (name: string) => systemPath(`templates/items/${name}.hbs`);
const editor = () => import("./editor.ts");

/** One sheet for every type of item. It is registered at start, so all of its work is loaded on demand. */
export class RisingItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["rl", "rl-item"],
    position: { width: 620, height: 680 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    sheet: {
      template: template("sheet"),
      templates: ["groups", "control", "bonuses", "body"].map(template),
      scrollable: [".rl-item-page", ".rl-item-tree", ".rl-item-entry"],
    },
  };

  /** For a species: the open page, the key of the selected body entry, and the uuid last picked from a list. */
  shown = { page: "details", entry: "", picked: "" };

  /** A render was put off until the user has finished typing. */
  #stale = false;

  protected override _canRender(options: Parameters<ItemSheetBase["_canRender"]>[0]): false | void {
    this.#stale = isTyping(this.element);
    return this.#stale ? false : super._canRender(options);
  }

  protected override _replaceHTML(...result: Parameters<ItemSheetBase["_replaceHTML"]>): void {
    keepingSelection(this.element, () => super._replaceHTML(...result));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("focusout", () => this.#stale && void this.render());
  }

  protected override async _prepareContext(options: Parameters<ItemSheetBase["_prepareContext"]>[0]) {
    return { ...(await super._prepareContext(options)), ...(await (await editor()).itemView(this)) };
  }

  protected override _onChangeForm(...[config, event]: Parameters<ItemSheetBase["_onChangeForm"]>): void {
    const control = event.target as HTMLInputElement;
    if (control.type === "text") control.defaultValue = control.value;
    if (control.dataset.path) void editor().then(({ saveControl }) => saveControl(this, control));
    else if ("picker" in control.dataset) this.shown.picked = control.value;
    else if (control.name === "name") void editor().then(({ rename }) => rename(this, control.value));
    else super._onChangeForm(config, event);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button === 0 && event.detail < 2) void editor().then(({ press }) => press(this, button));
  }

  /** New in v14. Effects are not taken, since the rules never read them. */
  protected async _onDropDocument(event: DragEvent, dropped: AnyDocument): Promise<null> {
    if (dropped instanceof RisingItem) await (await editor()).dropItem(this, dropped, event.target as HTMLElement);
    return null;
  }
}
