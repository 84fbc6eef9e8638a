import { words, type NameOf } from "../../../documents/words.ts";
import { limbOf } from "../../../rules/body/anatomy.ts";
import { grippedGear, isRestrained } from "../../../rules/body/limbs.ts";
import type { Creature, Gear, Part } from "../../../rules/creature.ts";
import { say, term, type Phrase } from "../../../rules/phrase.ts";
import type { World } from "../../../rules/record/world.ts";

export interface PartState {
  kind: "severed" | "wounded" | "restrained" | "grip" | "grab";
  text: string;
  gear?: Gear | undefined;
}

/** What has befallen a part and what it is busy with, the gravest first. */
export function statesOf(world: World, creature: Creature, part: Part, nameOf?: NameOf): PartState[] {
  const state = (kind: PartState["kind"], phrase: Phrase | string, gear?: Gear): PartState => ({
    kind,
    text: words(phrase, nameOf),
    gear,
  });
  if (part.severed) return [state("severed", say("RL.Field.severed"))];
  const shared = creature.sharedGrips.filter(({ limbs }) => limbs.includes(part.id));
  const gripped = [
    ...grippedGear(creature).filter(({ grip }) => grip.includes(part.id)),
    ...shared.flatMap(({ owner, gear }) => world.find(owner)?.gear[gear] ?? []),
  ];
  const caught = (part.restrained || limbOf(creature, part) === part) && isRestrained(world, creature, part);
  return [
    part.wounded > 0 && state("wounded", say("RL.Stored.marker", { condition: term("wounded"), tier: part.wounded })),
    caught && state("restrained", say("RL.Field.restrained")),
    ...gripped.map((gear) => state("grip", gear.name, gear)),
    ...creature.grabs
      .filter(({ limb }) => limb === part.id)
      .map(({ held, tier }) => state("grab", say("RL.Diagram.holds", { held: { creature: held }, tier }))),
  ].filter((one) => one !== false);
}
