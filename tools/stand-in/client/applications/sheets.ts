import { expandObject, getProperty, mergeObject, randomID } from "../../shared/objects.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { cleanHTML, element, formGroup } from "./dom.ts";
import { TextEditor } from "./text-editor.ts";

async function submitDocument(event, form, formData, { updateData } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData));
}

/** Asks for a path, in place of core's file picker. */
async function editImage(_event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const input = element("input", { name: "path", type: "text" });
  input.defaultValue = getProperty(this.document._source, target.dataset.edit);
  const content = element("div", {}, formGroup("Image path", input));
  const answer = await DialogV2.input({ window: { title: "Image" }, content });
  if (answer) await this.document.update({ [target.dataset.edit]: answer.path });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return ["Actor", "Item"].includes(documentName) ? `${game.i18n.localize(key)}: ${name}` : name;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _initializeApplicationOptions(options) {
    const name = options.document.id ? options.document.uuid.replaceAll(".", "-") : randomID();
    return { ...super._initializeApplicationOptions(options), uniqueId: `${this.constructor.name}-${name}` };
  }

  _canRender() {
    if (this.isVisible) return undefined;
    ui.notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return false;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled) {
    for (const control of this.form.elements) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

const DROPPABLE = ["ActiveEffect", "Actor", "Item", "Folder"];

/** What actor and item sheets share. */
class DroppingSheet extends DocumentSheetV2 {
  async _onRender(context, options) {
    await super._onRender(context, options);
    const accept = (handle) => (event) => {
      event.preventDefault();
      handle?.(event);
    };
    const mayDrop = this._canDragDrop();
    this.element.ondragover = mayDrop ? accept() : null;
    this.element.ondrop = mayDrop ? accept((event) => this._onDrop(event)) : null;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (DROPPABLE.includes(data.type)) await this._onDropDocument(event, await fromUuid(data.uuid));
  }
}

export class ItemSheetV2 extends DroppingSheet {
  async _onDropDocument() {}
}

export class ActorSheetV2 extends DroppingSheet {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  async _onDropDocument(event, dropped) {
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped) : null;
  }

  async _onDropItem(_event, item) {
    if (!this.document.isOwner || item.parent === this.document) return null;
    return item.constructor.create(item.toObject(), { parent: this.document });
  }
}

/** A plain reader: the pages on the left, and one of them on the right. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    position: { width: 780, height: 600 },
    window: { resizable: true },
  };

  pageId = null;

  async _renderHTML(_context, { pageId = this.pageId }) {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const open = this.document.pages.get(pageId) ?? pages[0];
    this.pageId = open?.id;
    const link = ({ id, name }) => {
      const onclick = () => this.render({ pageId: id });
      return element("button", { type: "button", "aria-current": id === open.id && "page", onclick }, name);
    };
    const innerHTML = await TextEditor.enrichHTML(cleanHTML(open?.text.content ?? ""));
    const page = { class: "journal-entry-page", "data-page-id": open?.id, tabindex: 0 };
    return [
      element("nav", { "aria-label": "Pages" }, pages.map(link)),
      element(
        "article",
        page,
        element("h2", {}, open?.name),
        element("section", { class: "journal-page-content", innerHTML }),
      ),
    ];
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }

  async _postRender() {
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  _toggleDisabled() {}
}
