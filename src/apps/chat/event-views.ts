import { rollsIn, type Entry } from "../../data/card.ts";
import { SIDES } from "../../rules/dice/pool.ts";
import type { DamageEvent, Event, NoteEvent, Purpose, Rolled, RollEvent } from "../../rules/record/events.ts";
import { isSame } from "../../rules/record/changes.ts";
import type { Modifier } from "../../rules/modifier.ts";
import { say, term, who, type Word } from "../../rules/phrase.ts";
import { left } from "../../rules/body/stats.ts";
import { INJURY_TYPES, isOneOf } from "../../rules/terms.ts";
import { actorOf } from "../../play/creatures.ts";
import { modifierView } from "../shared/explain.ts";
import { subjectOf, type Reader } from "./reader.ts";
import { isOfThisTurn } from "./stale-buttons.ts";

/** These say how frail the target is, or how well it defended. */
const TELLING = ["frail", "margin"];

const isKnown = (reader: Reader, word: Word): boolean =>
  typeof word !== "object" ||
  ("creature" in word
    ? reader.knows(word.creature)
    : Object.values(word.data ?? {}).every((slot) => isKnown(reader, slot)));

/** A modifier can name a bystander, whom this reader may not have seen. */
const modifierViews = (reader: Reader, modifiers: Modifier[]) =>
  modifiers.filter(({ label }) => isKnown(reader, label)).map((modifier) => modifierView(modifier, reader.nameOf));

function luckView(reader: Reader, entry: Entry, { key, by }: Rolled) {
  const offered = entry.luck.find((offer) => offer.key === key);
  const actor = reader.isGM || !reader.owns(by) ? undefined : actorOf(by);
  const open = reader.mayChange(entry);
  return {
    roll: rollsIn(entry).findIndex((rolled) => rolled.key === key),
    offered: open && offered && reader.text(offered.reroll ? "offersReroll" : "offersBonus", { who: who({ id: by }) }),
    mayJudge: reader.isGM,
    mayOffer: open && !offered && !!actor && left(actor.creature, "luck") > 0,
  };
}

function sideView(reader: Reader, entry: Entry, rolled: Rolled, purpose: Purpose, hasDl = false) {
  const { by, skill, faces, pool, total, fumble } = rolled;
  const name = by ? reader.nameOf(by) : reader.words(say("RL.Table.soulweaver"));
  const side = { name, img: reader.portrait(by), skill: skill && reader.words(term(skill)) };
  if (!reader.seesDice(by, purpose)) return side;
  const ofDl = hasDl
    ? (rolled.dlModifiers ?? []).map((one) => ({ ...one, label: say("RL.Card.toDl", { label: one.label }) }))
    : [];
  const kept = faces.indexOf((pool > 0 ? Math.max : Math.min)(...faces));
  return {
    ...side,
    rolled: {
      total,
      fumble,
      pool: reader.text(pool > 0 ? "pool" : "emptyPool", { pool }),
      dice: faces.map((face, index) => ({ face, counts: index === kept || (pool > 0 && face === SIDES) })),
      modifiers: reader.inspects(by) ? modifierViews(reader, [...rolled.modifiers, ...ofDl]) : [],
      luck: luckView(reader, entry, rolled),
    },
  };
}

export function verdictOf(reader: Reader, { purpose, success, roll }: RollEvent): string {
  if (success === null) return reader.seesDice(roll.by, purpose) ? String(roll.total) : "";
  return reader.text(purpose === "attack" ? (success ? "hit" : "miss") : success ? "success" : "failure");
}

function rollView(reader: Reader, entry: Entry, event: RollEvent) {
  const { title, roll, defense, dl, margin, success, purpose } = event;
  const sides = [
    sideView(reader, entry, roll, purpose, dl !== null),
    ...(defense ? [sideView(reader, entry, defense, "defense")] : []),
  ];
  // One roll against several is shown once.
  const isRepeat =
    !!defense &&
    entry.events
      .slice(0, entry.events.indexOf(event))
      .some((earlier) => earlier.type === "roll" && isSame(earlier.roll, roll) && mayReadRoll(reader, earlier));
  const open = sides.every((side) => "rolled" in side);
  const facts = [
    dl !== null && reader.seesDice(roll.by, purpose) && reader.text("dl", { dl }),
    open && success !== null && reader.text("margin", { margin }),
  ];
  return {
    // An ability's name can say what kind of creature has it.
    title: reader.words(title.key === "RL.Card.named" && !reader.knows(roll.by) ? say("RL.Action.ability") : title),
    reaction: event.reactor !== "",
    verdict: success === null ? "" : verdictOf(reader, event),
    tone: success ? "rl-good" : "rl-bad",
    facts: facts.filter(Boolean).join(" · "),
    sides: isRepeat ? sides.slice(1) : sides,
  };
}

export function injuryOf(reader: Reader, { injury, damageType, to }: DamageEvent): string {
  if (to) return reader.text("injuryTo", { injury, to });
  return isOneOf(INJURY_TYPES, damageType)
    ? reader.text("injury", { injury })
    : reader.text("tiers", { injury, type: term(damageType) });
}

function reductionText(reader: Reader, { reduction, reductionBonuses = [] }: DamageEvent): string {
  const bonuses = modifierViews(reader, reductionBonuses).map(({ value, label }) => `${value} ${label}`);
  if (bonuses.length > 0) return reader.text("reductionWith", { reduction, bonuses: bonuses.join(", ") });
  return reduction > 0 ? reader.text("reduction", { reduction }) : "";
}

function damageView(reader: Reader, event: DamageEvent) {
  const { by, target, faces, needs, reduction, threshold, damageType } = event;
  const [seesDice, inspects] = [reader.seesDice(by, "damage"), reader.inspects(target)];
  const facts = [
    faces.length > 0 && reader.text("needs", { needs }),
    faces.length > 0 && reductionText(reader, event),
    threshold !== null && reader.text("threshold", { threshold }),
  ];
  const shown = event.modifiers.filter(({ id }) => inspects || !TELLING.includes(id));
  return {
    title: reader.text(damageType === "physical" ? "damage" : "damageOf", {
      type: term(damageType),
      // The result names the Pool, so where another has drained it, the title can say whose it is.
      who: (typeof event.to === "string" || by === target) && event.to ? event.to : who({ id: target }),
    }),
    result: injuryOf(reader, event),
    dice: seesDice ? faces.map((face) => ({ face, counts: inspects && face >= needs })) : [],
    modifiers: seesDice && reader.inspects(by) ? modifierViews(reader, shown) : [],
    facts: inspects ? facts.filter(Boolean).join(" · ") : "",
    ours: inspects && (reduction > 0 || threshold !== null) ? reader.text("oursDamage") : "",
  };
}

/** A note about someone unknown is read only by those whom it names too, as when it has Grabbed them. */
function mayReadNote(reader: Reader, note: NoteEvent): boolean {
  if (note.prose) return reader.seesDice(subjectOf(note), "check");
  const namesOwn = Object.values(note.phrase.data ?? {}).some(
    (word) => typeof word === "object" && "creature" in word && reader.owns(word.creature),
  );
  return (
    (reader.isGM || !note.gm) && (reader.knows(subjectOf(note)) || namesOwn) && reader.inspects(note.secretOf ?? "")
  );
}

/** A miss on an unknown creature that nobody aimed at would show that it is there, and so would its own checks. */
function mayReadRoll(reader: Reader, { target, roll, success, purpose }: RollEvent): boolean {
  if (!reader.knows(roll.by)) return target !== "" && reader.knows(target);
  return reader.senses(target) || (success === true && purpose === "attack" && reader.feelsHitOn(target));
}

export function mayRead(reader: Reader, event: Event): boolean {
  if (event.type === "note") return mayReadNote(reader, event);
  if (event.type === "roll") return mayReadRoll(reader, event);
  if (event.type === "damage")
    return reader.knows(event.target) || (event.by !== "" && reader.knows(event.by) && reader.feelsHitOn(event.target));
  const { gm, intent } = event;
  return (
    reader.trusted &&
    reader.card.state === "applied" &&
    reader.owns(intent.by) &&
    (gm ? reader.isGM : isOfThisTurn(reader.card)) &&
    reader.senses(intent.target ?? "")
  );
}

export function eventViews(reader: Reader, entry: Entry) {
  // Eight goblins need no eight Diversion buttons.
  const crowd = reader.card.entries.length > 1;
  return entry.events.flatMap((event, index): object[] => {
    if (!mayRead(reader, event) || (crowd && event.type === "prompt" && !event.gm)) return [];
    if (event.type === "roll") return [{ roll: rollView(reader, entry, event) }];
    if (event.type === "damage") return [{ damage: damageView(reader, event) }];
    return [
      event.type === "note"
        ? { note: reader.words(event.phrase), prose: event.prose }
        : { prompt: { label: reader.words(event.label), index } },
    ];
  });
}
