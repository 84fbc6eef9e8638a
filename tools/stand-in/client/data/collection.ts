/** A Map's methods, without its way of iterating. */
const ValueMap = Map as new <Value>(
  entries?: Iterable<readonly [string, Value]>,
) => Omit<Map<string, Value>, typeof Symbol.iterator | "get" | "forEach">;

/** A Map that iterates over its values and has an array's methods. */
export class Collection<Value> extends ValueMap<Value> {
  [Symbol.iterator](): MapIterator<Value> {
    return this.values();
  }

  get contents(): Value[] {
    return [...this.values()];
  }

  get(key: string, options: { strict: true }): Value;
  get(key: string | null | undefined, options?: { strict?: boolean }): Value | undefined;
  get(key: string | null | undefined, { strict = false } = {}): Value | undefined {
    const value = Map.prototype.get.call(this, key) as Value | undefined;
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): Value | undefined {
    return this.find((entry) => (entry as { name?: unknown }).name === name);
  }

  find(test: (entry: Value, index: number) => unknown): Value | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: Value, index: number) => unknown): Value[] {
    return this.contents.filter(test);
  }

  map<Result>(transform: (entry: Value, index: number) => Result): Result[] {
    return this.contents.map(transform);
  }

  some(test: (entry: Value, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  reduce<Result>(step: (result: Result, entry: Value) => Result, initial: Result): Result {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: Value) => void): void {
    this.contents.forEach(visit);
  }

  toJSON(): unknown[] {
    return this.map((entry) => (entry as { toJSON?: () => unknown }).toJSON?.() ?? entry);
  }
}
