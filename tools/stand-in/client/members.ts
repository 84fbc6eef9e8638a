/** Lists every member that the stand-in offers, so that the list can be compared with the documented sources. */
import { GLOBALS } from "./api.ts";
import { ApplicationV2 } from "./applications/application.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { HELPERS } from "./applications/templates.ts";
import { Container, ObservablePoint } from "./canvas/display.ts";
import { HexagonalGrid } from "./canvas/grid.ts";
import { Token } from "./canvas/token.ts";
import type { Document } from "./documents/document.ts";
import { CompendiumCollection } from "./game/packs.ts";
import { Die } from "./game/roll.ts";
import { namespaces } from "./globals.ts";

interface Class {
  name: string;
  prototype: object;
}

const OF_THE_LANGUAGE = ["constructor", "prototype", "length", "name"];
const isNative = (type: Class) => Function.prototype.toString.call(type).includes("[native code]");
const isClass = (value: unknown): value is Class =>
  typeof value === "function" && Function.prototype.toString.call(value).startsWith("class");
const offered = (object: object) => Object.getOwnPropertyNames(object).filter((name) => !name.startsWith("$"));

/** Names look like `game.user`, `Actor.create`, `Actor#items` and `{{localize}}`, each under the class that defines it. */
export function listMembers(addedBySystem: Set<string>): string[] {
  const members = new Set(Object.keys(HELPERS).map((name) => `{{${name}}}`));

  function addClass(type: Class): void {
    if (isNative(type)) return;
    const statics = offered(type).filter((name) => !OF_THE_LANGUAGE.includes(name));
    const fields = Object.hasOwn(type, "documentName") ? (type as typeof Document).schema.keys() : [];
    for (const name of statics) members.add(`${type.name}.${name}`);
    for (const name of [...offered(type.prototype), ...fields])
      if (name !== "constructor") members.add(`${type.name}#${name}`);
    addClass(Object.getPrototypeOf(type) as Class);
  }

  function addNamespace(prefix: string, namespace: object): void {
    for (const name of offered(namespace).filter((key) => !addedBySystem.has(prefix + key))) {
      const value: unknown = Object.getOwnPropertyDescriptor(namespace, name)?.value;
      members.add(prefix + name);
      if (value instanceof Object && namespaces.has(value)) addNamespace(`${prefix}${name}.`, value);
      else if (isClass(value) && !prefix.startsWith("CONFIG")) addClass(value);
      else if (value instanceof Map) addClass(value.constructor);
    }
  }

  addNamespace("", GLOBALS);
  [
    HandlebarsApplicationMixin(ApplicationV2),
    HexagonalGrid,
    Token,
    Container,
    ObservablePoint,
    CompendiumCollection,
    Die,
  ].forEach(addClass);
  return [...members].sort();
}
