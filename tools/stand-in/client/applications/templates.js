/** Handlebars templates, and the helpers that core registers. */
import { escapeHTML } from "../../shared/objects.js";
import { track } from "../activity.js";
import { game } from "../globals.js";

const loaded = new Map();
const safe = (html) => new Handlebars.SafeString(html);

const CORE_TEMPLATES = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs as |tab|}}
    <a class="{{tab.cssClass}}" data-action="tab" data-group="{{tab.group}}" data-tab="{{tab.id}}">
    <span>{{localize tab.label}}</span></a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons as |button|}}
    <button type="{{ifThen button.type button.type "button"}}" {{#if button.action}}data-action="{{button.action}}"{{/if}}>
    <span>{{localize button.label}}</span></button>{{/each}}</footer>`,
};

async function compile(path) {
  if (path in CORE_TEMPLATES) return Handlebars.compile(CORE_TEMPLATES[path]);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path, id = path) {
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

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

export const HELPERS = {
  localize: (key, { hash }) => game.i18n.localize(String(key), Object.keys(hash).length > 0 ? hash : undefined),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (condition, yes, no) => (condition ? yes : no),
  object: ({ hash }) => hash,
  numberFormat,
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
};

Handlebars.registerHelper(HELPERS);
