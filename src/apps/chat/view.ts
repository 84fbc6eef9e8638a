import { hasOpenOffers, isOpen, isUndoable, type Entry } from "../../data/card.ts";
import { actionIcon } from "../../documents/icons.ts";
import { setting } from "../../documents/settings.ts";
import { who } from "../../rules/phrase.ts";
import { checkpointFor } from "../../play/jobs/rewind.ts";
import { eventViews, mayRead } from "./event-views.ts";
import { judgementsOf } from "./judgements.ts";
import { offerViews } from "./offer-views.ts";
import { subjectOf, type Reader } from "./reader.ts";
import { mayOpenFight } from "./stale-buttons.ts";
import { isTold, summaryOf, targetsOf, titleOf } from "./summary.ts";
import { declarationOf } from "../../play/declaration.ts";

/** With more entries than this, each is folded to one line. */
const MOST_UNFOLDED = 2;

/** Where nothing was rolled, what happened to the actor makes its folded line. */
function newsOf(reader: Reader, { events: [first], intent }: Entry): string {
  const isNews = first?.type === "note" && subjectOf(first) === intent.by && mayRead(reader, first);
  return isNews ? reader.words(first.phrase) : "";
}

function entryView(reader: Reader, entry: Entry, index: number) {
  const { intent, refusal, overruled, regions, called, means } = entry;
  const { card } = reader;
  const targets = targetsOf(reader, entry);
  const targetNames = targets.map(reader.nameOf).join(", ");
  const summary = summaryOf(reader, entry);
  const { sharedWithTargets, fromFeature, name } = declarationOf(intent);
  const sharing = sharedWithTargets ? targets.length : 0;
  const known = reader.knows(intent.by);
  const judgements = judgementsOf(entry, !known).map(reader.words).join("; ");
  const unseen = intent.unseen?.map(reader.nameOf).join(", ");
  const requester = game.users.get(card.requester)?.name ?? "";
  return {
    index,
    rule: intent.action,
    icon: actionIcon(intent.action),
    title: titleOf(reader, entry),
    actor:
      sharing > 0
        ? reader.text("andOthers", { who: who({ id: intent.by }), count: sharing })
        : reader.nameOf(intent.by),
    targets: sharedWithTargets ? "" : targetNames,
    means: known && !fromFeature && means !== name && means !== targetNames ? means : "",
    summary,
    news: summary ? "" : newsOf(reader, entry),
    // A reason can give away what a creature has left.
    refusal: refusal && (reader.inspects(intent.by) ? reader.words(refusal) : reader.text("refused")),
    notices: [
      judgements && reader.text("judged", { user: requester, judgements }),
      overruled && reader.text(reader.isGM ? "overruledWhy" : "overruled", { reason: overruled }),
      reader.isGM && unseen && reader.text("unseen", { unseen }),
      reader.isGM && regions.length > 0 && reader.text("regions", { regions: regions.join(", ") }),
    ].filter(Boolean),
    called: called && card.state === "applied" && { mine: reader.trusted && reader.owns(intent.by) },
    events: eventViews(reader, entry),
    editable:
      reader.isGM && reader.mayChange(entry) && entry.events.some(({ type }) => type === "roll" || type === "damage"),
  };
}

function controlsFor({ card }: Reader): string[] {
  const { state, kind } = card;
  const applied = state === "applied";
  const controls = {
    apply: state === "held",
    skip: hasOpenOffers(card),
    retrieve: applied && kind === "aftermath",
    gather: applied && kind === "aftermath",
    start: applied && mayOpenFight(card),
    cancel: isOpen(card),
    undo: isUndoable(card) && !isOpen(card),
    rewind: checkpointFor(card) !== undefined,
  };
  return Object.entries(controls).flatMap(([control, shown]) => (shown ? control : []));
}

/** `withContent` is false for a reader who may only answer offers. */
export function cardView(reader: Reader, withContent: boolean) {
  const { card, trusted } = reader;
  const entries = withContent
    ? card.entries.flatMap((entry, index) => (isTold(reader, entry) ? entryView(reader, entry, index) : []))
    : [];
  const offers = offerViews(reader);
  const status = !trusted ? "alone" : !withContent && offers.length === 0 ? "private" : card.state;
  const folded =
    card.kind === "action" &&
    entries.length > MOST_UNFOLDED &&
    !card.entries.some(({ intent }) => declarationOf(intent).unfolded);
  const [deed, ...others] = new Set(entries.map(({ title, targets }) => (targets ? `${title} → ${targets}` : title)));
  // Eight goblins doing one thing say so once.
  const shared = folded && others.length === 0 && deed;
  return {
    state: card.state,
    heading: shared || (withContent && card.kind === "aftermath" && reader.text("aftermath")),
    status: status !== "applied" && status !== "refused" && reader.text(`status.${status}`),
    seconds: offers.length > 0 && setting("offerSeconds"),
    folded,
    entries,
    offers,
    marks: withContent ? reader.marks : [],
    controls: (reader.isGM && trusted ? controlsFor(reader) : []).map((id) => ({
      id,
      label: reader.text(`control.${id}`),
    })),
  };
}
