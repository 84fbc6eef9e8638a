/** Actor and item sheets, which add dragging and dropping to a document sheet. */
import type { ActiveEffect, Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closestTo } from "./dom.ts";
import { DragDrop } from "./drag-drop.ts";
import type { Context, DefaultOptions, RenderOptions } from "./options.ts";
import { setDragData, TextEditor } from "./text-editor.ts";

const DROPPABLE = ["ActiveEffect", "Actor", "Item", "Folder"];
const SORT_GAP = 100_000;

type Dropped = Promise<Document | null>;

/** What actor and item sheets share. */
class DroppingSheet<Subject extends Actor | Item> extends DocumentSheetV2<Subject> {
  #dragDrop: DragDrop | undefined;

  get _dragDrop(): DragDrop {
    return (this.#dragDrop ??= new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }));
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._dragDrop.bind(this.$element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  /** The ids are read from the `.draggable` element itself, not from one around it. */
  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const subject: Actor | Item = this.document;
    const item = itemId && "items" in subject && subject.items.get(itemId);
    const dragged = effectId ? subject.effects.get(effectId) : item;
    if (dragged && !closestTo(event, "[data-link]")) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (!data.type || !data.uuid || !DROPPABLE.includes(data.type)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped ${data.type} ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Dropped {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped as ActiveEffect) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Dropped {
    return effect.parent === this.document ? null : this.$embed(effect);
  }

  async $embed(dropped: Document): Dropped {
    if (!this.document.isOwner) return null;
    const [created] = await this.document.createEmbeddedDocuments(dropped.documentName, [dropped.toObject()]);
    return created ?? null;
  }
}

export class ItemSheetV2 extends DroppingSheet<Item> {
  static override DEFAULT_OPTIONS: DefaultOptions = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DroppingSheet<Actor> {
  static override DEFAULT_OPTIONS: DefaultOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  override async _onDropDocument(event: DragEvent, dropped: Document): Dropped {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped as Item);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Dropped {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Document): Dropped {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Dropped {
    if (item.parent !== this.actor) return this.$embed(item);
    return this.actor.isOwner && (await this._onSortItem(event, item)) ? item : null;
  }

  /** The item takes the place of the row that it is dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: Item): Promise<Document[] | undefined> {
    const row = closestTo(event, "[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children].flatMap((sibling) => sibling.getAttribute("data-item-id") ?? []);
    const place = ids.findIndex((id) => id === row.dataset.itemId);
    const order = [...ids.filter((id) => id !== item.id)].toSpliced(place, 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
