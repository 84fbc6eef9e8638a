import { systemPath } from "../../documents/ids.ts";

const NAMES = [
  "action",
  "actions",
  "button",
  "family",
  "field",
  "habits",
  "holds",
  "palette",
  "purse",
  "target",
  "things",
];

let loading: Promise<unknown> | undefined;

/** Each is then `{{> rl-<name>}}`. */
export function loadPartials(): Promise<unknown> {
  const paths = () =>
    NAMES.map((name): [string, string] => [`rl-${name}`, systemPath(`templates/sheets/partials/${name}.hbs`)]);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths())));
}
