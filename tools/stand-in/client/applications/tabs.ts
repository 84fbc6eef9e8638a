import { all } from "./dom.ts";

interface TabEntry {
  id: string;
  label?: string;
  icon?: string;
  cssClass?: string;
}

export interface TabsConfiguration {
  tabs: TabEntry[];
  initial?: string | null;
  labelPrefix?: string;
}

export type Tab = TabEntry & { group: string; active: boolean };

export function describeTabs(group: string, { tabs, labelPrefix }: TabsConfiguration, open?: string | null) {
  const describe = (entry: TabEntry): Tab => {
    const active = entry.id === open;
    const cssClass = active ? [entry.cssClass, "active"].join(" ").trim() : entry.cssClass;
    return { ...(labelPrefix && { label: `${labelPrefix}.${entry.id}` }), ...entry, group, active, cssClass };
  };
  return Object.fromEntries(tabs.map((entry) => [entry.id, describe(entry)]));
}

/** Only the class `active` moves: nothing is rendered, and no ARIA state is set. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = all(content, `.tabs [data-group="${group}"]`);
  if (!links.some((link) => link.dataset.tab === tab))
    throw new Error(`No element inside ".tabs" has the group "${group}" and the tab "${tab}".`);
  for (const node of [...links, ...all(content, `.tab[data-group="${group}"]`)])
    node.classList.toggle("active", node.dataset.tab === tab);
}
