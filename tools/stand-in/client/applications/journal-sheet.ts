import type { JournalEntry, JournalEntryPage } from "../documents/others.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { button, cleanHTML, element } from "./dom.ts";
import type { Context, DefaultOptions, RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

export type JournalRenderOptions = RenderOptions & { pageId?: string };

/** A plain reader: the pages on the left, and one of them on the right. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["journal-sheet"],
    position: { width: 780, height: 600 },
    window: { resizable: true },
  };

  pageId: string | undefined;

  override async _renderHTML(_context: Context, { pageId = this.pageId }: JournalRenderOptions) {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const open = pages.find(({ id }) => id === pageId) ?? pages[0];
    this.pageId = open?.id;
    const link = ({ id, name }: JournalEntryPage) => {
      const options: JournalRenderOptions = { pageId: id };
      return button(name, () => this.render(options), { "aria-current": id === this.pageId && "page" });
    };
    const innerHTML = await TextEditor.enrichHTML(cleanHTML(open?.text.content ?? ""));
    return [
      element("nav", { "aria-label": "Pages" }, pages.map(link)),
      element(
        "article",
        { class: "journal-entry-page", "data-page-id": open?.id, tabindex: 0 },
        element("h2", {}, open?.name),
        element("section", { class: "journal-page-content", innerHTML }),
      ),
    ];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  override async _postRender(): Promise<void> {
    this.$element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  override _toggleDisabled(): void {}
}
