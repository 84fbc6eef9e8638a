import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { inProject } from "../paths.ts";

export interface Sources<Source> {
  entries: [slug: string, source: Source][];
  get(slug: string): Source;
}

/** Runs `work`, and says where in the sources it was if it fails. */
export function within<Result>(where: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export function readSource<Source>(name: string): Source {
  const path = `packs/${name}.yaml`;
  return within(path, () => parse(readFileSync(inProject(path), "utf8")));
}

/** Reads files that each map slugs to entries. */
export function readSources<Source>(...names: string[]): Sources<Source> {
  const bySlug = new Map<string, Source>();
  for (const name of names) {
    for (const [slug, source] of Object.entries(readSource<Record<string, Source>>(name))) {
      if (bySlug.has(slug)) throw new Error(`packs/${name}.yaml: the slug "${slug}" is taken.`);
      bySlug.set(slug, source);
    }
  }
  return {
    entries: [...bySlug],
    get(slug) {
      const source = bySlug.get(slug);
      if (!source) throw new Error(`There is no "${slug}" in ${names.join(", ")}.`);
      return source;
    },
  };
}
