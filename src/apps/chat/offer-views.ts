import { openOffers, type CardOffer } from "../../data/card.ts";
import { actionIcon } from "../../documents/icons.ts";
import type { ResponseOffer } from "../../rules/record/exchange.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { oddsOfOffer } from "../../rules/resolution/offers.ts";
import { plan } from "../../rules/resolution/plan.ts";
import { say, who } from "../../rules/phrase.ts";
import { snapshotFor } from "../../play/cards/card.ts";
import { Viewpoint } from "../../play/viewpoint.ts";
import { percent } from "../shared/explain.ts";
import type { Reader } from "./reader.ts";
import { declarationOf } from "../../play/declaration.ts";
import { actionName } from "../../rules/actions/registry.ts";

export const offersTo = (reader: Reader) => openOffers(reader.card).filter(({ offer }) => reader.owns(offer.by));

function oddsText(reader: Reader, viewpoint: Viewpoint, intent: Intent, offer: CardOffer): string {
  const chance = reader.knows(intent.by) && !offer.key ? oddsOfOffer(plan(viewpoint, intent), offer) : undefined;
  if (chance === undefined) return "";
  const odds = reader.text(
    offer.reaction.startsWith("hinder") || offer.reaction === "aid" ? "oddsToHinder" : "oddsToAvoid",
    {
      chance: percent(chance),
    },
  );
  return reader.inspects(offer.about) ? odds : reader.text("assumed", { odds });
}

const MOST_BUTTONS = 6;

/** The amounts that get a button of their own, spread evenly if there are too many. None if there is no choice. */
function amountsUpTo(most: number): number[] {
  const length = most > 1 ? Math.min(most, MOST_BUTTONS) : 0;
  return Array.from({ length }, (_, index) => 1 + Math.round((index * (most - 1)) / (length - 1)));
}

/** The chance of a Response's roll is worked out from the true defense, so it is only for one who may know that. */
function responseView(reader: Reader, by: string, response: ResponseOffer) {
  const { name, icon, cause, price, effect, most, chance, target } = response;
  const odds = chance !== null && reader.inspects(target) && reader.text("oddsToHinder", { chance: percent(chance) });
  return {
    icon: icon || actionIcon("ability"),
    title: reader.text("offerToRespond", { who: who({ id: by }), cause }),
    take: name,
    amounts: amountsUpTo(most ?? 1).map((paid) => ({ paid, label: reader.text("takeFor", { name, paid }) })),
    detail: [reader.words(price), reader.words(effect), odds].filter(Boolean).join(" · "),
  };
}

/** The offers that this reader can answer. Each stands by itself, for a reader who may see nothing else of the card. */
export function offerViews(reader: Reader) {
  const mine = offersTo(reader);
  if (mine.length === 0) return [];
  const viewpoint = new Viewpoint(snapshotFor(reader.card));
  return mine.map(({ offer, intent, at }) => {
    const { reaction, by, about } = offer;
    const creature = viewpoint.find(by);
    const means = offer.with && (creature?.gear[offer.with] ?? creature?.parts[offer.with])?.name;
    const ability = viewpoint.find(intent.by)?.features.find(({ id }) => id === intent.with)?.name;
    // The only Hinder that is offered against one's own side slows a forced move.
    const helps = reaction === "hinderMovement" && viewpoint.find(about)?.side === creature?.side;
    const wording = by === about ? "offerToResist" : helps ? "offerToSteady" : "offer";
    return {
      ...at,
      icon: actionIcon(reaction === "tools" || reaction === "defend" ? "guard" : reaction),
      title: reader.text(wording, {
        who: who({ id: by }),
        about: who({ id: about }),
        action:
          (offer.key && say("RL.Card.furtherAttack")) ||
          (declarationOf(intent).fromFeature && reader.knows(intent.by) && ability) ||
          actionName(intent.action),
      }),
      take: reader.words(say(`RL.Offer.${reaction}`)),
      detail: [means, oddsText(reader, viewpoint, intent, offer)].filter(Boolean).join(" · "),
      mayPass: reaction !== "defend",
      inEncounter: viewpoint.encounter !== null,
      ...(offer.response && responseView(reader, by, offer.response)),
    };
  });
}
