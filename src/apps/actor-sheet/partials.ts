import { templatePath } from "../../system.ts";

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
    NAMES.map((name): [string, string] => [`rl-${name}`, templatePath(`actor-sheet/partials/${name}`)]);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths())));
}
