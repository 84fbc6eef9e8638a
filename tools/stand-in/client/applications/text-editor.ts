import { fromUuid } from "../documents/uuid.ts";
import { all, element } from "./dom.ts";

const CONTENT_LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/;

async function linkTo(uuid, label) {
  const target = await fromUuid(uuid);
  const attributes = { class: target ? "content-link" : "content-link broken", "data-link": true, "data-uuid": uuid };
  return element(
    "a",
    { ...attributes, draggable: "true", "data-type": target?.documentName },
    label ?? target?.name ?? uuid,
  );
}

export class TextEditor {
  static get implementation() {
    return this;
  }

  static async enrichHTML(html, { secrets = false } = {}) {
    const template = element("template", { innerHTML: html ?? "" });
    for (const secret of all(template.content, "section.secret")) {
      if (secrets) secret.outerHTML = `<secret-block>${secret.outerHTML}</secret-block>`;
      else if (!secret.classList.contains("revealed")) secret.remove();
    }
    const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const match = CONTENT_LINK.exec(walker.currentNode.data);
      if (!match) continue;
      const rest = walker.currentNode.splitText(match.index);
      rest.deleteData(0, match[0].length);
      const link = await linkTo(match[1], match[2]);
      rest.before(link);
      walker.currentNode = link.firstChild;
    }
    return template.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function openDocument(target) {
  if (target.documentName === "Macro") return target.execute();
  if (target.documentName === "JournalEntryPage") return target.parent.sheet.render({ force: true, pageId: target.id });
  if (!target.sheet) throw new Error(`No sheet is registered for the ${target.documentName} "${target.name}".`);
  return target.sheet.render({ force: true });
}

export function listenToContentLinks() {
  document.body.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-link]");
    if (!link) return;
    event.preventDefault();
    const target = await fromUuid(link.dataset.uuid);
    if (!target) throw new Error(`The link to ${link.dataset.uuid} is broken.`);
    await openDocument(target);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
