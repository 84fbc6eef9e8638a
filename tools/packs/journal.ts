import { stableId, SYSTEM_ID } from "../../src/system.ts";
import { entry, iconPath, type Entry } from "./entry.ts";
import { readSource, within } from "./sources.ts";
import { missingActionPages } from "./action-pages.ts";

/** A paragraph, or several blocks of which each is a paragraph or a list. `[[slug|label]]` links to a rules page. */
export type Text = string | (string | string[])[];

interface PageSource {
  name: string;
  /** Cost, Skills and family, in one line. */
  summary?: string;
  /** How the product is used, which is no rule of the game. */
  guide?: Text;
  rule?: Text;
  ours?: Text;
}

export interface Page extends Entry {
  type: "text";
  sort: number;
  title: { show: boolean; level: number };
  text: { format: number; content: string };
}

export interface Journal extends Entry {
  pages: Page[];
}

const HTML_FORMAT = 1;

function pagesOf(slug: string): Record<string, PageSource> {
  const written = readSource<Record<string, PageSource>>(`rules/${slug}`);
  return slug === "actions" ? { ...written, ...missingActionPages(written) } : written;
}

const JOURNALS = [
  { slug: "quickStart", name: "Quick Start for the GM", illustrated: false },
  { slug: "basics", name: "Basics", illustrated: false },
  { slug: "actions", name: "Actions", illustrated: true },
  { slug: "conditions", name: "Conditions", illustrated: true },
].map((journal) => ({ ...journal, pages: pagesOf(journal.slug) }));

export const pageUuid = (journalId: string, pageId: string): string =>
  `Compendium.${SYSTEM_ID}.rules.JournalEntry.${journalId}.JournalEntryPage.${pageId}`;

function link(slug: string, label?: string): string {
  const journal = JOURNALS.find(({ pages }) => slug in pages);
  if (!journal) throw new Error(`The link [[${slug}]] leads to no rules page.`);
  return `@UUID[${pageUuid(stableId(journal.slug), stableId(slug))}]{${label ?? journal.pages[slug]?.name}}`;
}

function element(tag: string, line: string): string {
  // YAML reads a line with a colon in it as a map, unless it is quoted.
  if (typeof line !== "string") throw new Error(`${JSON.stringify(line)} is not text.`);
  return `<${tag}>${line.replace(/\[\[(\w+)(?:\|(.+?))?\]\]/g, (_, slug: string, label?: string) => link(slug, label))}</${tag}>`;
}

export function html(text: Text = []): string {
  const list = (lines: string[]) => `<ul>${lines.map((line) => element("li", line)).join("")}</ul>`;
  return [text]
    .flat()
    .map((block) => (Array.isArray(block) ? list(block) : element("p", block)))
    .join("");
}

function content({ name: _name, summary, guide, rule, ours, ...unknown }: PageSource): string {
  const [stray] = Object.keys(unknown);
  if (stray) throw new Error(`A page has no field "${stray}".`);
  return [
    summary && html(`<em>${summary}</em>`),
    html(rule),
    ours && `<blockquote>${html("<strong>This system's default, not the publisher's rule</strong>")}`,
    ours && `${html(ours)}</blockquote>`,
    html(guide),
  ].join("");
}

const illustration = (icon: string): string =>
  `<img src="${iconPath(icon)}" alt="" width="56" height="56" style="float: right; margin: 0 0 8px 8px">`;

export function journals(): Journal[] {
  return JOURNALS.map((journal) => ({
    ...entry(journal.slug, journal.name),
    pages: Object.entries(journal.pages).map(([slug, source], index) => {
      const picture = journal.illustrated ? illustration(`${journal.slug}/${slug}`) : "";
      return {
        ...entry(slug, source.name),
        type: "text",
        sort: index + 1,
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: picture + within(slug, () => content(source)) },
      };
    }),
  }));
}
