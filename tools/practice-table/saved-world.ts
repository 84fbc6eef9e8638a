import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";

const WORLD = v.looseObject({ users: v.array(v.looseObject({ name: v.string() })) });

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

/** The file that keeps the practice table's world between runs. */
export class SavedWorld {
  #file: string;
  /** What this table last read or wrote there. */
  #text: string | undefined;

  constructor(file: string) {
    this.#file = file;
    this.#text = textOf(file);
  }

  /** The stored world, or nothing before the first run. */
  read() {
    return this.#text === undefined ? undefined : v.parse(WORLD, JSON.parse(this.#text));
  }

  /** The file is replaced in one step, so a crash leaves the old world or the new one, and never half of either. */
  write(world: object): void {
    if (textOf(this.#file) !== this.#text) this.#stepAside();
    const [text, draft] = [JSON.stringify(world), `${this.#file}.${process.pid}.draft`];
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, this.#file);
    this.#text = text;
  }

  /** Two tables can run at once, and neither may overwrite the other's play. */
  #stepAside(): void {
    const beside = `${this.#file.replace(/\.json$/, "")}-${Date.now()}.json`;
    console.error(`Something else has changed ${this.#file}, so this table now saves to ${beside}.`);
    this.#file = beside;
    this.#text = undefined;
  }
}
