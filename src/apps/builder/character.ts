import { speciesFault } from "../../documents/species-items.ts";
import { GEAR_TYPES } from "../../data/items.ts";
import { shippedUuid } from "../../foundry/compendiums.ts";
import { say, term, type Phrase, type Reason } from "../../rules/phrase.ts";
import { SKILLS } from "../../rules/terms.ts";
import { isOffered, type Listing } from "../browser/catalog.ts";
import type { Choices } from "../../data/proposal.ts";
import { copyOf, loadItem, makeActor, type GearItem, type Made } from "./make-actor.ts";

const INCREASES = 12;
export const STARTING_TIERS = [1, 2, 3];
const MOST_PIECES = 30;

export const PLAIN_HUMANOID = shippedUuid("species", "Item", "humanoid");

export const increasesLeft = ({ skills }: Choices): number =>
  SKILLS.reduce((left, skill) => left - (skills[skill] - 1), INCREASES);

function skillFault(choices: Choices): Reason {
  const wrong = SKILLS.find((skill) => !STARTING_TIERS.includes(choices.skills[skill]));
  if (wrong) return say("RL.Builder.Fault.tier", { skill: term(wrong) });
  const left = increasesLeft(choices);
  return left !== 0 && say("RL.Builder.Fault.increases", { used: INCREASES - left, most: INCREASES });
}

export interface Character {
  /** Why the choices make no legal character; empty if they do. */
  faults: Phrase[];
  /** As far as the choices go. Missing if they name no species that can be played. */
  made?: Made;
  price: number;
}

/** Checks a user's choices against the items as they are now, and builds from those. */
export async function characterFrom(
  choices: Choices,
  user: User.Implementation,
  catalog: Listing[],
): Promise<Character> {
  const { option, skills } = choices;
  const name = choices.name.trim();
  const uuids = [choices.weapon, choices.second, choices.armor, ...choices.extras].filter(Boolean);
  const [source, ...found] = await Promise.all([choices.species, ...uuids.slice(0, MOST_PIECES)].map(loadItem));
  if (!source?.is("species") || !source.system.playable || !isOffered(source, user)) {
    return { faults: [say("RL.Builder.Fault.species")], price: 0 };
  }
  const gear = found.filter((item): item is GearItem => Boolean(item?.is(...GEAR_TYPES) && isOffered(item, user)));
  const renamed = choices.species === PLAIN_HUMANOID && choices.speciesName.trim();
  const species = { ...copyOf(source), name: renamed || source.name };
  const faults = [
    speciesFault(species, option),
    skillFault(choices),
    uuids.length > MOST_PIECES && say("RL.Builder.Fault.tooMuchGear", { most: MOST_PIECES }),
    gear.length < found.length && say("RL.Builder.Fault.gear"),
    !name && say("RL.Builder.Fault.name"),
  ].flatMap((fault) => fault || []);
  const { size } = species.system;
  const design = { name: name || game.i18n.localize("RL.Builder.unnamed"), species, option, size, skills, gear };
  const price = gear.reduce((total, { system }) => total + system.price * system.quantity, 0);
  return { faults, price, made: await makeActor({ ...design, type: "character" }, catalog) };
}
