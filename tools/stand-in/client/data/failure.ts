/** Why a value is not valid. The failure of a value with parts holds theirs, by key or index. */
export class DataModelValidationFailure {
  readonly message: string;
  readonly invalidValue: unknown;
  readonly $parts: [key: string, failure: DataModelValidationFailure][];

  constructor(message: string, invalidValue: unknown, parts: DataModelValidationFailure["$parts"] = []) {
    this.message = message;
    this.invalidValue = invalidValue;
    this.$parts = parts;
  }

  /** The innermost failures, by dotted path. */
  getAllFailures(): Record<string, DataModelValidationFailure> {
    const leaves = this.$parts.flatMap(([key, part]) => {
      if (part.$parts.length === 0) return [[key, part] as const];
      return Object.entries(part.getAllFailures()).map(([path, leaf]) => [`${key}.${path}`, leaf] as const);
    });
    return Object.fromEntries(leaves);
  }

  toString(): string {
    const lines = Object.entries(this.getAllFailures()).map(([path, { message }]) => `${path} ${message}`);
    return lines.join("; ") || this.message;
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this);
  }
}

export class DataModelValidationError extends Error {
  readonly #failure: DataModelValidationFailure;

  constructor(failure: DataModelValidationFailure, subject = "Validation") {
    super(`${subject} failed: ${failure.toString()}.`);
    this.#failure = failure;
  }

  getAllFailures(): Record<string, DataModelValidationFailure> {
    return this.#failure.getAllFailures();
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
