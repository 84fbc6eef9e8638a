import type { CardOffer, Entry } from "../../documents/cards.ts";
import { actionIcon } from "../../documents/icons.ts";
import { oddsOfOffer } from "../../rules/exchange/offers.ts";
import { plan } from "../../rules/exchange/plan.ts";
import { say, who } from "../../rules/phrase.ts";
import { snapshotFor } from "../../table/jobs/card.ts";
import { Viewpoint } from "../../table/viewpoint.ts";
import { percent } from "../explain.ts";
import type { Reader } from "./reader.ts";

export const isMineToAnswer = (reader: Reader, offer: CardOffer): boolean =>
  reader.card.state === "offering" && offer.taken === null && reader.owns(offer.by);

function oddsText(reader: Reader, viewpoint: Viewpoint, { intent }: Entry, offer: CardOffer): string {
  const chance = reader.knows(intent.by) ? oddsOfOffer(plan(viewpoint, intent), offer) : undefined;
  if (chance === undefined) return "";
  const odds = reader.text(offer.reaction.startsWith("hinder") ? "oddsToHinder" : "oddsToAvoid", {
    chance: percent(chance),
  });
  return reader.inspects(offer.about) ? odds : reader.text("assumed", { odds });
}

/** The offers that this reader can answer. Each stands by itself, for a reader who may see nothing else of the card. */
export function offerViews(reader: Reader) {
  const mine = reader.card.entries.flatMap((entry, entryIndex) =>
    entry.offers.flatMap((offer, index) => (isMineToAnswer(reader, offer) ? { entry, entryIndex, offer, index } : [])),
  );
  if (mine.length === 0) return [];
  const viewpoint = new Viewpoint(snapshotFor(reader.card));
  return mine.map(({ entry, entryIndex, offer, index }) => {
    const { reaction, by, about } = offer;
    const creature = viewpoint.find(by);
    const means = (creature?.gear[offer.with ?? ""] ?? creature?.parts[offer.with ?? ""])?.name;
    return {
      entry: entryIndex,
      offer: index,
      icon: actionIcon(reaction === "tools" || reaction === "defend" ? "guard" : reaction),
      title: reader.text("offer", {
        who: who({ id: by }),
        about: who({ id: about }),
        action: say(`RL.Action.${entry.intent.action}`),
      }),
      take: reader.words(say(`RL.Offer.${reaction}`)),
      detail: [means, oddsText(reader, viewpoint, entry, offer)].filter(Boolean).join(" · "),
      mayPass: reaction !== "defend",
      inEncounter: viewpoint.encounter !== null,
    };
  });
}
