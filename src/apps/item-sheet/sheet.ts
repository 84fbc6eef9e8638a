import { templatePath } from "../../system.ts";
import * as editor from "./editor.ts";
import { RisingItem } from "../../documents/item.ts";
import { ItemSheetBase } from "../../foundry/applications.ts";
import type { AnyDocument } from "../../foundry/documents.ts";

const template = (name: string) => templatePath(`item-sheet/${name}`);

/** One sheet for every type of item. */
export class RisingItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["rl", "rl-item"],
    position: { width: 620, height: 680 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    sheet: { template: template("sheet"), templates: ["groups", "control", "bonuses", "body"].map(template) },
  };

  /** For a species: the open page, and the key of the selected body entry. */
  shown = { page: "details", entry: "" };

  protected override async _prepareContext(options: Parameters<ItemSheetBase["_prepareContext"]>[0]) {
    return { ...(await super._prepareContext(options)), ...(await editor.itemView(this)) };
  }

  protected override _replaceHTML(
    parts: { sheet: HTMLElement },
    content: HTMLElement,
    options: Parameters<ItemSheetBase["_replaceHTML"]>[2],
  ): void {
    if (options.isFirstRender) super._replaceHTML(parts, content, options);
    else editor.morph(this.parts.sheet, parts.sheet);
  }

  protected override _onChangeForm(...[config, event]: Parameters<ItemSheetBase["_onChangeForm"]>): void {
    const control = event.target as HTMLInputElement;
    if (control.dataset.field) void editor.saveControl(this, control);
    else if (control.name) super._onChangeForm(config, event);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button === 0 && event.detail < 2) editor.press(this, button);
  }

  /** New in v14. Effects are not taken, since the rules never read them. */
  protected override async _onDropDocument(event: DragEvent, dropped: AnyDocument): Promise<null> {
    if (dropped instanceof RisingItem) await editor.dropItem(this, dropped, event.target as HTMLElement);
    return null;
  }
}
