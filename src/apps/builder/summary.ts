import { words } from "../../documents/words.ts";
import type { Gear } from "../../rules/creature.ts";
import { total } from "../../rules/modifier.ts";
import { say, term } from "../../rules/phrase.ts";
import { statsOf } from "../../rules/body/stats.ts";
import { STATS } from "../../rules/terms.ts";
import { explain } from "../shared/explain.ts";
import type { Made } from "./make-actor.ts";

const placeOf = ({ grip, worn }: Gear): string => (grip.length > 0 ? "gripped" : worn ? "worn" : "carried");

/** A creature that is about to be made, as the builder, its proposal and the quick creature show it. */
export function summaryOf({ creature, data, notices }: Made) {
  const stats = statsOf(creature);
  const gear = Object.values(creature.gear);
  const load = Math.round(total(gear.map(({ bulk, quantity }) => bulk * quantity)) * 10) / 10;
  const limit = stats.bulkLimit.value;
  const overloaded = load > limit ? [say("RL.Builder.overloaded", { load, limit })] : [];
  return {
    name: creature.name,
    img: data.img,
    about: words(say("RL.Builder.about", { species: creature.features[0]?.name ?? "", size: creature.size })),
    stats: STATS.map((id) => ({
      id,
      label: words(term(id)),
      value: stats[id].value,
      explained: explain(words(term(id)), stats[id].terms),
    })),
    gear: gear.map((piece) => ({
      name: piece.name,
      quantity: piece.quantity > 1 && piece.quantity,
      place: game.i18n.localize(`RL.Builder.Place.${placeOf(piece)}`),
    })),
    notices: [...notices, ...overloaded].map((notice) => words(notice)),
  };
}
