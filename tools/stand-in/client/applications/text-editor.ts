import type { Document } from "../documents/document.ts";
import type { Macro } from "../documents/others.ts";
import { fromUuid } from "../documents/uuid.ts";
import { all, closestTo, element } from "./dom.ts";
import type { JournalRenderOptions } from "./journal-sheet.ts";

export interface DragData {
  type?: string;
  uuid?: string | null;
}

const CONTENT_LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/;

async function linkTo(uuid: string, label?: string): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  const attributes = { class: target ? "content-link" : "content-link broken", "data-link": true, "data-uuid": uuid };
  return element(
    "a",
    { ...attributes, draggable: "true", "data-type": target?.documentName },
    label ?? target?.name ?? uuid,
  );
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return this;
  }

  static async enrichHTML(html?: string | null, { secrets = false } = {}): Promise<string> {
    const template = element("template", { innerHTML: html ?? "" });
    for (const secret of all(template.content, "section.secret")) {
      if (secrets) secret.outerHTML = `<secret-block>${secret.outerHTML}</secret-block>`;
      else if (!secret.classList.contains("revealed")) secret.remove();
    }
    const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode as Text;
      const match = CONTENT_LINK.exec(text.data);
      if (!match?.[1]) continue;
      const rest = text.splitText(match.index);
      rest.deleteData(0, match[0].length);
      const link = await linkTo(match[1], match[2]);
      rest.before(link);
      walker.currentNode = link.firstChild ?? link;
    }
    return template.innerHTML;
  }

  static getDragEventData({ dataTransfer }: DragEvent): DragData {
    try {
      return JSON.parse(dataTransfer?.getData("text/plain") ?? "{}") as DragData;
    } catch {
      return {};
    }
  }
}

export const setDragData = (event: DragEvent, data: DragData) =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));

export function openDocument(target: Document): Promise<unknown> {
  if (target.documentName === "Macro") return (target as Macro).execute();
  const page = target.documentName === "JournalEntryPage" ? target : undefined;
  const { sheet } = page?.parent ?? target;
  if (!sheet) throw new Error(`No sheet is registered for ${target.uuid}.`);
  const options: JournalRenderOptions = { force: true, ...(page && { pageId: page.id }) };
  return sheet.render(options);
}

export async function openLink(uuid: string): Promise<void> {
  const target = await fromUuid(uuid);
  if (!target) throw new Error(`The link to ${uuid} is broken.`);
  await openDocument(target);
}

export function listenToContentLinks(): void {
  document.body.addEventListener("click", async (event) => {
    const uuid = closestTo(event, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    event.preventDefault();
    await openLink(uuid);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closestTo(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
