/** The fields that only core's documents have. */
import { deepClone, isPlain, randomID, type Data, type Stored } from "../../shared/objects.ts";
import { assignIds } from "../../shared/store.ts";
import { DataModelValidationFailure } from "../data/failure.ts";
import { DataField, type CleanOptions, type FieldOptions, type ValidateOptions } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import { ModelField } from "../data/nested-fields.ts";
import { DocumentIdField, ObjectField } from "../data/value-fields.ts";
import { configFor, session } from "../globals.ts";
import type { DocumentCollection } from "./collections.ts";

type Options = FieldOptions & { documentName: string };

/** Stores an id, and reads as the world's document. */
export class ReferenceField extends DocumentIdField {
  readonly #documentName: string;

  constructor(options: Options) {
    super(options);
    this.#documentName = options.documentName;
  }

  override $install(target: Data, id: string | null): void {
    const get = () => session.collections[this.#documentName]?.get(id) ?? null;
    Object.defineProperty(target, this.name, { get, configurable: true });
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

export class SystemField extends ModelField {
  readonly #documentName: string;

  constructor(options: Options) {
    super(options);
    this.#documentName = options.documentName;
  }

  override $modelFor(source?: Data): typeof DataModel | undefined {
    return configFor(this.#documentName).dataModels?.[(source?.type ?? "base") as string];
  }
}

export class EmbeddedField extends DataField {
  readonly #documentName: string;

  constructor(options: Options) {
    super({ required: true, ...options });
    this.#documentName = options.documentName;
  }

  /** An update's entries are cleaned once they have been merged with the documents that they name. */
  override _cleanType(list: Iterable<Data | DataModel>, options: CleanOptions): unknown {
    const entries = Array.from(list, (entry) => (isPlain(entry) ? entry : entry.toObject()));
    if (options.partial) return entries;
    const { documentClass } = configFor(this.#documentName);
    return entries.map((data) =>
      documentClass.cleanData({ ...data, _id: data._id ?? randomID() }, { prune: options.prune }),
    );
  }

  override $validateParts(list: Stored[], options: ValidateOptions): DataModelValidationFailure | undefined {
    const failures: DataModelValidationFailure["$parts"] = [];
    for (const source of list) {
      const failure = configFor(this.#documentName).documentClass.$failureOf(source, { ...options, fallback: false });
      if (failure && options.dropInvalidEmbedded) invalidSources.set(source, failure);
      else if (failure) failures.push([source._id, failure]);
    }
    return failures.length > 0 ? new DataModelValidationFailure("has invalid documents", list, failures) : undefined;
  }

  override $install(document: Data, sources: Stored[]): void {
    (document[this.name] as DocumentCollection).$sync(sources);
  }

  override toObject(collection: DocumentCollection): Data[] {
    return collection.map((child) => child.toObject(false));
  }
}

/** The embedded data that failed validation. It stays in its parent's source, and out of the collection. */
export const invalidSources = new WeakMap<Data, DataModelValidationFailure>();

/** A delta can be as large as an actor, so stored data is not copied for each change of its token. */
export class DeltaField extends ObjectField {
  constructor() {
    super({ nullable: true, initial: () => ({}) });
  }

  override _cleanType(value: unknown, { prune, partial }: CleanOptions): unknown {
    return prune || partial || !isPlain(value) ? value : assignIds("Actor", deepClone(value));
  }

  override initialize(value: unknown): unknown {
    return value;
  }
}

export class JSONField extends DataField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}
