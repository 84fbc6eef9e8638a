import { stableId } from "../../src/documents/ids.ts";
import { blankCreature, usualHabits } from "../../src/rules/blanks.ts";
import type { Creature } from "../../src/rules/creature.ts";
import { usualWidth } from "../../src/rules/stats.ts";
import { entry, iconPath, omit, type TypedEntry } from "./entry.ts";
import { featureItem, FORMAT, gearItem, type GearChanges } from "./items.ts";
import { html } from "./journal.ts";
import { readSources } from "./sources.ts";
import { speciesItem, type SpeciesChanges } from "./species.ts";

const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN = { onHover: 30, toOwner: 40 };
const OUR_NUMBERS = "<em>A sample. Its numbers are this system's own, not the publisher's.</em>";

type Disposition = keyof typeof DISPOSITIONS;

interface ObjectSource {
  name: string;
  notes: string;
  size: number;
  overrides?: Partial<Creature["overrides"]>;
}

interface CreatureSource extends SpeciesChanges, Omit<ObjectSource, "size"> {
  species: string;
  disposition?: Disposition;
  skills?: Partial<Creature["skills"]>;
  features?: string[];
  gear?: Record<string, GearChanges>;
}

export interface ActorEntry extends TypedEntry {
  items: TypedEntry[];
  prototypeToken: object;
}

export const CHARACTERS = readSources<CreatureSource>("characters");
export const CREATURES = readSources<CreatureSource>("creatures");
export const OBJECTS = readSources<ObjectSource>("objects");

function actor(slug: string, name: string, type: string, system: { size: number }, disposition: Disposition) {
  const img = iconPath(`tokens/${slug}`);
  const prototypeToken = {
    name,
    texture: { src: img },
    width: usualWidth(system.size),
    height: usualWidth(system.size),
    actorLink: type === "character",
    appendNumber: type === "creature",
    sight: { enabled: type === "character" },
    disposition: DISPOSITIONS[disposition],
    lockRotation: true,
    displayName: SHOWN.onHover,
    displayBars: SHOWN.toOwner,
    bar1: { attribute: "pools.grit" },
    bar2: { attribute: type === "object" ? null : "pools.energy" },
  };
  return { ...entry(slug, name), type, img, system, prototypeToken };
}

function partItems({ system: { body, chosen } }: ReturnType<typeof speciesItem>): TypedEntry[] {
  const built = body.filter(({ option }) => !option || option === chosen);
  return built
    .filter(({ key }) => !built.some(({ replaces }) => replaces === key))
    .map(({ key, name, img, attachedTo, part }) => ({
      ...entry(key, name),
      type: "part",
      img,
      system: { ...part, attachedTo: attachedTo && stableId(attachedTo) },
    }));
}

export function creatureActor(slug: string, source: CreatureSource, type: "character" | "creature"): ActorEntry {
  const played = type === "character";
  const { name, species: speciesSlug, chosen, body, features = [], gear = {}, disposition, ...own } = source;
  const species = speciesItem(speciesSlug, { chosen, body });
  const blank = blankCreature(slug);
  const system = {
    ...omit(blank, "id", "name", "kind", "side", "place", "footprint", "priority", "parts", "gear", "features"),
    format: FORMAT,
    size: species.system.size,
    height: species.system.height,
    habits: usualHabits(played),
    ...own,
    skills: { ...blank.skills, ...own.skills },
    overrides: { ...blank.overrides, ...own.overrides },
    notes: html([own.notes, OUR_NUMBERS]),
  };
  const carried = Object.entries(gear).map(([item, { grip = [], ...changes }]) =>
    gearItem(item, { ...changes, grip: grip.map(stableId) }),
  );
  return {
    ...actor(slug, name, type, system, disposition ?? (played ? "friendly" : "hostile")),
    items: [species, ...partItems(species), ...carried, ...features.map(featureItem)],
  };
}

export function objectActor(slug: string, { name, ...own }: ObjectSource): ActorEntry {
  const system = { format: FORMAT, ...own, notes: html([own.notes, OUR_NUMBERS]) };
  return { ...actor(slug, name, "object", system, "neutral"), items: [] };
}
