import { deepClone } from "../../shared/objects.ts";
import { Collection } from "../data/collection.ts";
import { CONFIG, game } from "../globals.ts";

/** The documents of one kind in the world or in a parent. One that fails validation is left out. */
export class DocumentCollection extends Collection {
  constructor(documentName, parent = null) {
    super();
    this.documentName = documentName;
    this.invalidDocumentIds = new Set();
    this.$parent = parent;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  /** Makes or refreshes the document for some stored data. It is not prepared yet. */
  $load(stored, { cleaned = false } = {}) {
    try {
      const source = cleaned ? stored : this.documentClass.$clean(deepClone(stored), { lenient: true });
      const context = { parent: this.$parent, $cleaned: true, $unprepared: true };
      const document = this.get(source._id)?.$adopt(source) ?? new this.documentClass(source, context);
      this.invalidDocumentIds.delete(source._id);
      this.set(source._id, document);
      return document;
    } catch (error) {
      console.warn(`${this.documentName} [${stored._id}] is invalid and was left out: ${error.message}`);
      this.invalidDocumentIds.add(stored._id);
      this.delete(stored._id);
      return null;
    }
  }

  /** Follows a parent's cleaned source, and keeps the documents that are still in it. */
  $sync(sources) {
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of [...this.keys()]) if (!ids.has(id)) this.delete(id);
    sources.forEach((source, index) => {
      if (source.$invalid) this.invalidDocumentIds.add(source._id);
      else if (this.get(source._id)?._source !== source) sources[index] = this.$load(source, { cleaned: true })._source;
    });
  }
}

export class WorldCollection extends DocumentCollection {
  fromCompendium(document, { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const draft = new this.documentClass(this.fromCompendium(await pack.getDocument(id), options));
    draft.updateSource(changes);
    return this.documentClass.create(draft.toObject(), options);
  }
}

export class Users extends WorldCollection {
  get activeGM() {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return this.find((scene) => scene.isView);
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get active() {
    return this.find((combat) => combat.isActive);
  }

  get viewed() {
    return this.active ?? this.find(({ scene }) => !scene || scene === game.scenes.current) ?? null;
  }
}
