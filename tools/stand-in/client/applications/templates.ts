/** Handlebars templates, and the helpers that core registers. */
import type { TemplateDelegate } from "handlebars";
import { escapeHTML } from "../../shared/objects.ts";
import { track } from "../activity.ts";
import { game } from "../globals.ts";

/** The page loads Handlebars as a global, as Foundry's does. */
declare const Handlebars: typeof import("handlebars");

const loaded = new Map<string, Promise<TemplateDelegate>>();
const safe = (html: string) => new Handlebars.SafeString(html);

async function compile(path: string): Promise<TemplateDelegate> {
  const response = await fetch(path.replace(/^\/?templates\/generic\//, "/stand-in/client/applications/generic/"));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path: string, id = path): Promise<TemplateDelegate> {
  const loading = loaded.get(path) ?? track(compile(path));
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

type Choice = string | number | Record<string, unknown>;

interface SelectOptions {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** As in Foundry, a plain array of strings gives its indexes as the values. */
function selectOptions(choices: Choice[] | Record<string, Choice>, { hash }: { hash: SelectOptions }) {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? ""].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]): unknown[] =>
    typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr], choice.disabled] : [key, choice],
  );
  if (typeof blank === "string") options.unshift(["", blank]);
  const tags = options.map(([value, label, disabled]) => {
    const flags = `${chosen.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    return `<option value="${escapeHTML(String(value))}"${flags}>${escapeHTML(localize ? game.i18n.$label(String(label)) : String(label))}</option>`;
  });
  return safe(tags.join(""));
}

export const HELPERS = {
  localize: (key: unknown, { hash }: { hash: Record<string, unknown> }) =>
    game.i18n.localize(String(key), Object.keys(hash).length > 0 ? hash : undefined),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  lt: (a: number, b: number) => a < b,
  concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
};

Handlebars.registerHelper(HELPERS);

/** Core's other helpers. In Foundry each would win over a key of the same name in a template's context. */
const UNUSED_HELPERS = "editor formField formGroup formInput lte numberFormat numberInput object radioBoxes";
for (const name of UNUSED_HELPERS.split(" ")) {
  Handlebars.registerHelper(name, () => {
    throw new Error(`{{${name}}} is a helper of Foundry's, which the stand-in does not have.`);
  });
}
