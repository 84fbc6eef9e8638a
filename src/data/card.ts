import { fields, type Schema } from "../foundry/data.ts";
import type { MessageMode } from "../foundry/messages.ts";
import type { CreatureId } from "../rules/creature.ts";
import type { Price } from "../rules/mechanics/action.ts";
import type { Change } from "../rules/record/changes.ts";
import type { Event, Rolled, Ruling } from "../rules/record/events.ts";
import type { Intent } from "../rules/record/intent.ts";
import type { Offer } from "../rules/resolution/offers.ts";
import type { Phrase } from "../rules/phrase.ts";
import { FORMAT } from "./format.ts";
import { VersionedModel } from "./models/versioned.ts";

export interface CardOffer extends Offer {
  /** Null while it is open. */
  taken: boolean | null;
}

/** A player's offer of 1 Luck for one of their rolls. */
interface LuckOffer {
  by: CreatureId;
  key: string;
  reroll: boolean;
}

/** One action on a card: all that it takes to resolve it again, and what came of it. */
export interface Entry {
  intent: Intent;
  /** The name of the weapon, part or ability. */
  means: string;
  /** It waits for its creature's owner to roll. */
  called: boolean;
  offers: CardOffer[];
  luck: LuckOffer[];
  dice: { key: string; faces: number[] }[];
  rulings: Ruling[];
  events: Event[];
  refusal: Phrase | null;
  /** The refusal that the GM went past. */
  overruled: Phrase | null;
  /** For a Conflict Action outside an encounter: what it costs if one is started. */
  opens: Price | null;
  /** The map regions that it Reached through. */
  regions: string[];
}

/** A creature as it was when the card was made, so that the card outlasts it. */
export interface CastMember {
  id: CreatureId;
  name: string;
  img: string;
  hidden: boolean;
}

/** `offering` waits for reactions, and `held` for the GM. Only `applied` and `partial` have changed the world. */
type CardState = "offering" | "held" | "applied" | "partial" | "undone" | "refused";

export interface Card {
  format: number;
  kind: "action" | "turn" | "aftermath";
  state: CardState;
  /** Counts its updates, so that a click on an older drawing of it does nothing. */
  revision: number;
  requester: string;
  mode: MessageMode;
  scene: string;
  /** For each linked actor with several tokens there, the one that was meant. */
  tokens: string[];
  combat: string;
  /** Whose turn it was. */
  acting: CreatureId[];
  entries: Entry[];
  changes: Change[];
  cast: CastMember[];
  /** What the GM has changed, and what went wrong. */
  marks: Phrase[];
}

/** It has a result, which the GM and Luck can still change. */
export const hasResult = ({ state }: Card): boolean => state === "applied" || state === "held";

/** Each offer that still waits for an answer, with the indexes that name it. */
export function openOffers({ state, entries }: Card) {
  if (state !== "offering") return [];
  return entries.flatMap(({ offers, intent }, entry) =>
    offers.flatMap((offer, index) => (offer.taken === null ? { offer, intent, at: { entry, offer: index } } : [])),
  );
}

export const rollsIn = ({ events }: Entry): Rolled[] =>
  events.flatMap((event) => (event.type === "roll" ? [event.roll, ...(event.defense ? [event.defense] : [])] : []));

export type CardMessage = ChatMessage & { system: Card };

/** Whether a message has a card's data. Whether to trust it depends on its author. */
export const hasCard = (message: ChatMessage): message is CardMessage =>
  message.type === "exchange" && "format" in message.system && message.system.format === FORMAT;

const text = () => new fields.StringField({ required: true, blank: true });
const count = (initial: number) => new fields.NumberField({ required: true, nullable: false, initial });
// Lists, because an update replaces a list whole and merges an object.
const list = () => new fields.ArrayField(new fields.ObjectField());

class CardModel extends VersionedModel {
  static override subject = "card" as const;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...{ revision: count(0), acting: new fields.ArrayField(text()), tokens: new fields.ArrayField(text()) },
      ...{ kind: text(), state: text(), requester: text(), mode: text(), scene: text(), combat: text() },
      ...{ entries: list(), changes: list(), cast: list(), marks: list() },
    };
  }
}

class RequestModel extends VersionedModel {
  static override subject = "request" as const;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), request: new fields.ObjectField() };
  }
}

export const MESSAGE_MODELS = { exchange: CardModel, request: RequestModel };
