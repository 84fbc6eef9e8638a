/** The parts, tabs and partials that actor sheets are made of. */
import type { TabsConfiguration, TemplatePart } from "../../foundry/applications.ts";
import { templatePath } from "../../system.ts";

export type Tab = "conflict" | "fight" | "body" | "gear" | "skills" | "contents" | "notes";

const PARTIALS = [
  ...["action", "actions", "button", "family", "field", "habits"],
  ...["abilities", "holds", "lasting", "palette", "purse", "target", "things"],
];

const part = (name: string, ...scrollable: string[]): TemplatePart => ({
  template: templatePath(`actor-sheet/${name}`),
  scrollable,
});

export const LIMITED_PARTS = { header: part("limited") };

export const partsWith = (tabs: Tab[]): Record<string, TemplatePart> => ({
  header: part("header", ".rl-faults"),
  tabs: part("tabs"),
  vitals: part("vitals", ""),
  ...Object.fromEntries(tabs.map((tab) => [tab, part(tab, tab === "notes" ? ".editor-content" : ".rl-page")])),
});

export const tabsOf = (tabs: Tab[]): Record<string, TabsConfiguration> => ({
  primary: { tabs: tabs.map((id) => ({ id })), initial: tabs[0], labelPrefix: "RL.Sheet.Tab" },
});

/** Each is then `{{> rl-<name>}}`, in sheets and in the token HUD. */
export function registerPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`rl-${name}`, templatePath(`actor-sheet/partials/${name}`)] as const);
  return foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}
