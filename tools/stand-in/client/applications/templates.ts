/** Handlebars templates, and the helpers that core registers. */
import { escapeHTML } from "../../shared/objects.ts";
import { track } from "../activity.ts";
import { game } from "../globals.ts";

const loaded = new Map();
const safe = (html) => new Handlebars.SafeString(html);

async function compile(path) {
  const response = await fetch(path.replace(/^\/?templates\/generic\//, "/stand-in/client/applications/generic/"));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path, id = path) {
  if (!loaded.has(path)) loaded.set(path, track(compile(path)));
  const template = await loaded.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path, context = {}) {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** As in Foundry, a plain array of strings gives its indexes as the values. */
function selectOptions(choices, { hash }) {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? ""].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr], choice.disabled] : [key, choice],
  );
  if (typeof blank === "string") options.unshift(["", blank]);
  const tags = options.map(([value, label, disabled]) => {
    const flags = `${chosen.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    return `<option value="${escapeHTML(value)}"${flags}>${escapeHTML(localize ? game.i18n.$label(label) : label)}</option>`;
  });
  return safe(tags.join(""));
}

export const HELPERS = {
  localize: (key, { hash }) => game.i18n.localize(String(key), Object.keys(hash).length > 0 ? hash : undefined),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  ifThen: (condition, yes, no) => (condition ? yes : no),
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  concat: (...values) => safe(values.slice(0, -1).join("")),
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
};

Handlebars.registerHelper(HELPERS);

/** Core's other helpers. In Foundry each would win over a key of the same name in a template's context. */
const UNUSED_HELPERS = "editor formField formGroup formInput lte numberFormat numberInput object radioBoxes";
for (const name of UNUSED_HELPERS.split(" ")) {
  Handlebars.registerHelper(name, () => {
    throw new Error(`{{${name}}} is a helper of Foundry's, which the stand-in does not have.`);
  });
}
