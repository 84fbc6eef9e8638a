import { deepClone, isPlain, type Data, type Stored } from "../../shared/objects.ts";
import { Collection } from "../data/collection.ts";
import { messageOf } from "../data/failure.ts";
import { configFor, game } from "../globals.ts";
import type { Combat } from "./combat.ts";
import { invalidSources } from "./document-fields.ts";
import type { Document, DocumentClass, DocumentContext } from "./document.ts";
import type { User } from "./others.ts";
import type { Scene } from "./scene.ts";
import type { CompendiumCollection } from "../game/packs.ts";

/** The documents of one kind in the world, a compendium or a parent. One that fails validation is left out. */
export class DocumentCollection<Member extends Document = Document> extends Collection<Member> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Stored>();
  readonly #home: { parent?: Document; pack?: string };

  constructor(documentName: string, home: { parent?: Document; pack?: string } = {}) {
    super();
    this.documentName = documentName;
    this.#home = home;
  }

  get documentClass(): DocumentClass<Member> {
    return configFor(this.documentName).documentClass as DocumentClass<Member>;
  }

  /** The data of every document, valid or not. */
  get _source(): Stored[] {
    return [...this.map((document) => document._source), ...this.#invalid.values()];
  }

  /** A temporary document, in which initial values have taken the place of the invalid ones. */
  getInvalid(id: string, { strict = true } = {}): Member | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids.`);
    return source && (this.documentClass.fromSource(source, this.#home) as Member);
  }

  /** Makes the document for some stored data. It is not prepared yet. */
  $load(stored: Stored): Member | undefined {
    // Migration changes the copy, even if the document then proves invalid.
    const copy = deepClone(stored);
    try {
      return this.#admit(this.#make(copy, { $stored: true }));
    } catch (error) {
      return void this.$leaveOut(copy, messageOf(error));
    }
  }

  #make(source: Stored, context: DocumentContext): Member {
    return new this.documentClass(source, { ...this.#home, ...context, $unprepared: true });
  }

  #admit(document: Member): Member {
    this.invalidDocumentIds.delete(document.id);
    this.#invalid.delete(document.id);
    this.set(document.id, document);
    return document;
  }

  $leaveOut(source: Stored, reason: string): void {
    if (!this.#invalid.has(source._id)) console.warn(`${this.documentName} [${source._id}] was left out: ${reason}`);
    this.delete(source._id);
    this.invalidDocumentIds.add(source._id);
    this.#invalid.set(source._id, source);
  }

  $remove(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
    this.#invalid.delete(id);
  }

  /** Follows a parent's cleaned source, and keeps the documents that are still in it. */
  $sync(sources: Stored[]): void {
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.$remove(id);
    sources.forEach((source, index) => {
      const failure = invalidSources.get(source);
      if (failure) this.$leaveOut(source, failure.toString());
      else if (this.get(source._id)?._source === source || this.#invalid.get(source._id) === source) return;
      else
        sources[index] = this.#admit(
          this.get(source._id)?.$adopt(source) ?? this.#make(source, { $cleaned: true }),
        )._source;
    });
  }
}

type ImportOptions = Partial<Record<"keepId" | "clearFolder" | "clearSort" | "clearOwnership", boolean>>;

export class WorldCollection<Member extends Document = Document> extends DocumentCollection<Member> {
  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const data = isPlain(document) ? deepClone(document) : document.toObject();
    if (document.pack) data._stats = { ...(data._stats as Data), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<Member | undefined> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`The compendium ${pack.collection} has no document "${id}".`);
    const draft = new this.documentClass(this.fromCompendium(original, options));
    draft.updateSource(changes);
    return this.documentClass.create(draft.toObject(), options);
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.find((scene) => scene.isView);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.isActive);
  }

  get viewed(): Combat | null {
    return this.active ?? this.find(({ scene }) => !scene || scene === game.scenes.current) ?? null;
  }
}
