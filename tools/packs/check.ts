import type { Packs } from "./documents.ts";
import { iconPath, slugOf, type Entry } from "./entry.ts";
import { pageUuid } from "./journal.ts";

export interface Parent extends Entry {
  items?: Entry[];
  pages?: Entry[];
}

function sharedIds(siblings: Entry[], where: string): string[] {
  return siblings.flatMap((sibling) => {
    const first = siblings.find(({ _id }) => _id === sibling._id) ?? sibling;
    return first === sibling ? [] : [`${where}: "${slugOf(first)}" and "${slugOf(sibling)}" have the same id.`];
  });
}

function deadEnds(document: Entry, pattern: RegExp, known: Set<string>): string[] {
  return [...new Set(JSON.stringify(document).match(pattern))].filter((found) => !known.has(found));
}

/** Ids that collide, and links and images that lead nowhere. */
export function referenceFaults(packs: Packs, icons: string[]): string[] {
  const images = new Set(icons.map(iconPath));
  const pages = new Set(packs.rules.flatMap((journal) => journal.pages.map(({ _id }) => pageUuid(journal._id, _id))));
  return Object.entries<Parent[]>(packs).flatMap(([pack, documents]) => [
    ...sharedIds(documents, pack),
    ...documents.flatMap((document) => {
      const where = `${pack}/${slugOf(document)}`;
      return [
        ...sharedIds(document.items ?? document.pages ?? [], where),
        ...deadEnds(document, /(?<=@UUID\[)[^\]]*/g, pages).map((uuid) => `${where}: no page is at ${uuid}.`),
        ...deadEnds(document, /[\w/-]+\.svg/g, images).map((path) => `${where}: no icon is at ${path}.`),
      ];
    }),
  ]);
}
