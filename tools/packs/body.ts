import type { Part } from "../../src/rules/creature.ts";
import { partItem } from "./items.ts";

/** Like parts of a body. Any other field changes the part for this body alone. */
interface Group extends Partial<Part> {
  /** The slug of its part, if that is not the group's key. */
  part?: string;
  on?: string;
  sides?: string[];
  option?: string;
  replaces?: string;
}

export type BodySource = Record<string, Group | null>;

export function extendBody(base: BodySource, changes: BodySource = {}): BodySource {
  const changed = Object.entries(changes).map(([key, group]) => [key, group && { ...base[key], ...group }]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** A group that names no sides has those of the group that it is on. */
function sidesOf(body: BodySource, key: string): string[] | undefined {
  const group = body[key];
  if (!group) throw new Error(`The body has no "${key}".`);
  const inherited = group.on ? sidesOf(body, group.on) : undefined;
  return group.sides ?? inherited;
}

function groupEntries(body: BodySource, key: string, group: Group) {
  const { part = key, on = "", option = "", replaces = "", name, sides: _sides, ...changes } = group;
  const item = partItem(part);
  const noun = name ?? item.name;
  return (sidesOf(body, key) ?? [""]).map((side, index) => {
    const onThisSide = (other: string) => (other && sidesOf(body, other) ? `${other}${index + 1}` : other);
    return {
      key: onThisSide(key),
      name: side ? `${side} ${noun.toLowerCase()}` : noun,
      img: item.img,
      attachedTo: onThisSide(on),
      option,
      replaces: onThisSide(replaces),
      part: { ...item.system, ...changes },
    };
  });
}

/** A species' stored `body`: one entry for each part. */
export const bodyEntries = (body: BodySource) =>
  Object.entries(body).flatMap(([key, group]) => (group ? groupEntries(body, key, group) : []));
