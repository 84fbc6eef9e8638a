import { systemPath } from "../../documents/ids.ts";
import { RisingItem } from "../../documents/item.ts";
import { ItemSheetBase } from "../../foundry/applications.ts";
import type { AnyDocument } from "../../foundry/documents.ts";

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

  protected override async _prepareContext(options: Parameters<ItemSheetBase["_prepareContext"]>[0]) {
    return { ...(await super._prepareContext(options)), ...(await (await editor()).itemView(this)) };
  }

  protected override _onChangeForm(...[config, event]: Parameters<ItemSheetBase["_onChangeForm"]>): void {
    const control = event.target as HTMLInputElement;
    if (control.dataset.path) void editor().then(({ saveControl }) => saveControl(this, control));
    else if ("picker" in control.dataset) this.shown.picked = control.value;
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
