/** Edits to a species' plan of its body. Each gives a new list. */
import type { BodyEntry } from "../../data/items.ts";

/** An entry and all that hangs on it, in the order of a tree. Each is taken once, so that a stored ring ends. */
function descend(body: BodyEntry[], entry: BodyEntry, depth: number, found: Map<BodyEntry, number>): void {
  if (found.has(entry)) return;
  found.set(entry, depth);
  for (const child of body) if (child.attachedTo === entry.key) descend(body, child, depth + 1, found);
}

/** Every entry, after the one that it hangs on, with its depth. */
export function treeOf(body: BodyEntry[]): Map<BodyEntry, number> {
  const keys = new Set(body.map(({ key }) => key));
  const found = new Map<BodyEntry, number>();
  const roots = body.filter(({ attachedTo }) => !keys.has(attachedTo));
  for (const entry of [...roots, ...body]) descend(body, entry, 0, found);
  return found;
}

export function branchFrom(body: BodyEntry[], entry: BodyEntry): BodyEntry[] {
  const found = new Map<BodyEntry, number>();
  descend(body, entry, 0, found);
  return [...found.keys()];
}

export function withoutBranch(body: BodyEntry[], entry: BodyEntry): BodyEntry[] {
  const gone = new Set(branchFrom(body, entry).map(({ key }) => key));
  return body
    .filter(({ key }) => !gone.has(key))
    .map((kept) => (gone.has(kept.replaces) ? { ...kept, replaces: "" } : kept));
}

/** The name itself if it is free, or else with the lowest number that is. It is then taken. */
export function claimName(taken: Set<string>, wanted: string): string {
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) name = `${stem} ${number}`;
  taken.add(name);
  return name;
}

export const namesIn = (body: BodyEntry[]): Set<string> => new Set(body.map(({ name }) => name));

/** Copies of a branch, to hang beside it. */
export function copyOfBranch(body: BodyEntry[], entry: BodyEntry, makeKey: () => string): BodyEntry[] {
  const branch = branchFrom(body, entry);
  const keys = new Map(branch.map(({ key }) => [key, makeKey()]));
  const taken = namesIn(body);
  return structuredClone(branch).map((copy) => ({
    ...copy,
    key: keys.get(copy.key) ?? copy.key,
    name: claimName(taken, copy.name),
    attachedTo: keys.get(copy.attachedTo) ?? copy.attachedTo,
    replaces: keys.get(copy.replaces) ?? "",
  }));
}
