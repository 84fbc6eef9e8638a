import type { Block } from "../ability.ts";
import { say, type Phrase, type Word } from "../phrase.ts";
import type { Fields, Values } from "./fields.ts";

/** What every kind of block declares. */
export interface Declared<Own extends Fields = Fields> {
  fields: Own;
  /** A module's name for it. The system's own are at `RL.Ability.<registry>.<kind>.label`. */
  name?: string;
  /** Its part of the read-back. Left out, it is `RL.Ability.<registry>.<kind>.text`, given each field in words. */
  sentence?(words: Record<keyof Own, Word>, values: Values<Own>): Phrase;
  /** The numbers that it lets the formulas of its clause read. */
  gives?: readonly string[];
}

/** The kinds of one sort of block, in the order in which the form lists them. */
export class Registry<Declaration extends Declared> {
  readonly name: string;
  readonly #declarations = new Map<string, Declaration>();

  constructor(name: string) {
    this.name = name;
  }

  register(kind: string, declaration: Declaration): void {
    if (this.#declarations.has(kind)) throw new Error(`${this.name} "${kind}" is registered already.`);
    this.#declarations.set(kind, declaration);
  }

  registerAll(declarations: Record<string, Declaration>): void {
    for (const [kind, declaration] of Object.entries(declarations)) this.register(kind, declaration);
  }

  kinds(): string[] {
    return [...this.#declarations.keys()];
  }

  /** Undefined for the kind of a module that is switched off. */
  of({ kind }: Block): Declaration | undefined {
    return this.#declarations.get(kind);
  }

  labelOf({ kind }: Block): Word {
    return this.of({ kind })?.name ?? say(`RL.Ability.${this.name}.${kind}.label`);
  }
}
