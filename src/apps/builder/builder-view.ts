import { words } from "../../documents/words.ts";
import { term } from "../../rules/phrase.ts";
import { attributeOf } from "../../rules/body/stats.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/terms.ts";
import type { Listing } from "../browser/catalog.ts";
import { increasesLeft, PLAIN_HUMANOID, STARTING_TIERS } from "./character.ts";
import type { Choices } from "../../data/proposal.ts";
import { factsOf } from "../browser/facts.ts";
import { loadItem } from "./make-actor.ts";

/** The options of a list of gear, each with its facts. */
export const gearOptions = (listings: Listing[], chosen: string) =>
  listings.map((listing) => ({
    uuid: listing.uuid,
    label: `${listing.name} (${factsOf(listing).join(", ")})`,
    chosen: listing.uuid === chosen,
  }));

export function playableSpecies(catalog: Listing[]): Listing[] {
  const playable = catalog.filter((listing) => listing.playable);
  const another = playable.filter(({ uuid }) => uuid === PLAIN_HUMANOID);
  const name = game.i18n.localize("RL.Builder.another");
  return [...playable.filter((listing) => !another.includes(listing)), ...another.map((plain) => ({ ...plain, name }))];
}

async function speciesDetails({ species, option }: Choices) {
  const item = await loadItem(species);
  if (!item?.is("species")) return undefined;
  const { description, heights, options } = item.system;
  return {
    heights,
    another: species === PLAIN_HUMANOID,
    description: await foundry.applications.ux.TextEditor.implementation.enrichHTML(description),
    options: options.map(({ id, label }) => ({ id, label, chosen: id === option })),
  };
}

function attributeView(choices: Choices, attribute: Attribute) {
  const left = increasesLeft(choices);
  return {
    label: words(term(attribute)),
    total: attributeOf(choices, attribute),
    skills: ATTRIBUTES[attribute].map((id) => {
      const held = choices.skills[id];
      const tiers = STARTING_TIERS.map((tier) => ({ tier, chosen: tier === held, beyond: tier > held + left }));
      return { id, label: words(term(id)), tiers };
    }),
  };
}

export async function builderView(choices: Choices, catalog: Listing[]) {
  const ofType = (type: string) => catalog.filter((listing) => listing.type === type);
  const shields = ofType("gear").filter(({ guard }) => guard > 0);
  const slots = { weapon: ofType("weapon"), second: [...shields, ...ofType("weapon")], armor: ofType("armor") };
  const extras = ofType("gear").filter(({ guard, ammunition }) => guard === 0 && !ammunition);
  return {
    choices,
    species: playableSpecies(catalog).map((listing) => ({ ...listing, chosen: listing.uuid === choices.species })),
    details: await speciesDetails(choices),
    left: increasesLeft(choices),
    attributes: (Object.keys(ATTRIBUTES) as Attribute[]).map((attribute) => attributeView(choices, attribute)),
    slots: (["weapon", "second", "armor"] as const).map((name) => ({
      name,
      label: game.i18n.localize(`RL.Builder.Slot.${name}`),
      options: gearOptions(slots[name], choices[name]),
    })),
    extras: extras.map(({ uuid, name }) => ({ uuid, name, chosen: choices.extras.includes(uuid) })),
  };
}
