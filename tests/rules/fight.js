import { expect } from "vitest";
import * as v from "valibot";
import { tierOf } from "../../src/rules/conditions/tiers.ts";
import { blankTurn } from "../../src/rules/defaults.ts";
import { INTENT } from "../../src/rules/actions/intent-schema.ts";
import { offersFor } from "../../src/rules/resolution/offers.ts";
import { plan } from "../../src/rules/resolution/plan.ts";
import { resolve } from "../../src/rules/resolution/resolve.ts";
import { DEFAULT_RULES } from "../../src/rules/house-rules.ts";
import { left } from "../../src/rules/body/stats.ts";
import { CONDITIONS, POOLS, recordOf } from "../../src/rules/terms.ts";
import { turnsDue } from "../../src/rules/turns/schedule.ts";
import { worldOf } from "../../src/rules/record/world.ts";
import { ENCOUNTER } from "../../tools/scenario/creatures.ts";
import { reportEvents, reportWorld } from "../../tools/scenario/report.ts";
import { creature, openBoard } from "./cast.js";
import { violations } from "./invariants.js";
import { unreadable } from "./phrases.js";

const USUAL_FACES = { attack: 10, defense: 5, damage: 8, recovery: 1, chance: 1 };

/** `faces` has, by purpose, one face for all dice, a list, or a function. A reactor's are under its id. */
const diceOf = (faces) => (request) => {
  const { purpose, reactor, count } = request;
  const given = (reactor ? faces[reactor] : faces)?.[purpose] ?? USUAL_FACES[purpose] ?? 6;
  if (typeof given === "function") return given(request);
  return Array.from({ length: count }, (_, index) => given[index] ?? given);
};

const lastWord = ({ key }) => key.split(".").at(-1);

class Fight {
  #ids = 0;
  asked = [];

  constructor(cast, { rules, board = openBoard(), order = Object.keys(cast) }) {
    const creatures = Object.entries(cast).map(([id, given], index) => {
      const made = creature(id, index, given);
      return { ...made, ...(!board && { place: null }), ...(!order?.includes(id) && { turn: blankTurn() }) };
    });
    const encounter = order && { id: ENCOUNTER, round: 1, order, acting: [order[0]] };
    this.world = worldOf(creatures, { rules: { ...DEFAULT_RULES, ...rules }, board, encounter });
  }

  /** Replaces the creatures, or the encounter, from outside the rules. */
  set({ creatures = this.world.all(), encounter = this.world.encounter }) {
    this.world = worldOf(creatures, { rules: this.world.rules, board: this.world.board, encounter });
    return this;
  }

  /** `words` is "melee", which a does to b, or names them: "b melee a". */
  intent(words, choices) {
    const [by, action, target = "b"] = words.includes(" ") ? words.split(" ") : ["a", words];
    return v.parse(INTENT, { by, action, target, ...choices });
  }

  plan(words, choices) {
    return plan(this.world, this.intent(words, choices));
  }

  offers(words, choices) {
    return offersFor(this.plan(words, choices)).map(({ by, reaction, asks }) => `${by} ${reaction}${asks ? "?" : ""}`);
  }

  /** `respond` answers the questions that come up: all alike, or as a function of each. A number is what to pay. They are kept in `asked`. */
  inputs({ dice = {}, answers = [], rulings, respond = false } = {}) {
    const taken = answers.map((words) => words.split(" "));
    return {
      dice: diceOf(dice),
      asks: (question) => {
        this.asked.push(question);
        expect(unreadable([question])).toEqual([]);
        const answer = typeof respond === "function" ? respond(question) : respond;
        return answer ? { paid: answer === true ? undefined : answer } : undefined;
      },
      newId: (kind) => `${kind}${(this.#ids += 1)}`,
      answers: taken.map(([by, reaction, about = "a"]) => ({ by, reaction, about })),
      rulings,
    };
  }

  #resolve(intent, inputs) {
    const outcome = resolve(this.world, intent, this.inputs(inputs));
    if (outcome.exchange) this.set({ creatures: outcome.exchange.all() });
    expect(unreadable([outcome.refusal, outcome.exchange?.events])).toEqual([]);
    expect(violations(this.world.all(), this.world.board)).toEqual([]);
    return outcome;
  }

  /** Tries an action. `answers` are reactions, each as "c hinderAttack" or "c hinderMovement b". */
  try(words, { dice, answers, rulings, respond, ...choices } = {}) {
    const { refusal, exchange } = this.#resolve(this.intent(words, choices), { dice, answers, rulings, respond });
    return { ...this.look(exchange?.events), exchange, refused: refusal ? lastWord(refusal.reason) : false };
  }

  /** Takes an action that has to be allowed. */
  act(words, choices) {
    const result = this.try(words, choices);
    expect(result.refused).toBe(false);
    return result;
  }

  /** Changes the encounter, and runs the turn ends and starts that are then due. */
  goTo(changes, dice) {
    this.set({ encounter: { ...this.world.encounter, ...changes } });
    const due = turnsDue(this.world);
    const events = due.flatMap((intent) => this.#resolve(intent, { dice }).exchange.events);
    return { ...this.look(events), due: due.map(({ by, action }) => `${by} ${action}`) };
  }

  /** Goes on to the next turn of a creature. */
  turn(id, dice) {
    const { order, acting, round } = this.world.encounter;
    return this.goTo({ acting: [id], round: round + Number(order.indexOf(id) <= order.indexOf(acting[0])) }, dice);
  }

  /** The rolls of some events, and every creature under its id. */
  look(events = []) {
    const { world } = this;
    const { creatures, ground } = reportWorld(world);
    const view = (one) => ({
      ...creatures[one.id],
      ...recordOf(CONDITIONS, (condition) => tierOf(world, one, condition)),
      ...recordOf(POOLS, (pool) => left(one, pool)),
      wounds: creatures[one.id]?.wounded,
      elevation: one.place?.elevation,
      gear: Object.values(one.gear).map(({ name, quantity }) => `${quantity} ${name}`),
      shards: one.shards,
    });
    const ofType = (type) => events.filter((event) => event.type === type);
    return {
      ...reportEvents(events),
      ...Object.fromEntries(world.all().map((one) => [one.id, view(one)])),
      ground,
      piles: world
        .all()
        .filter(({ kind, place }) => kind === "pile" && place)
        .map(view),
      rolls: ofType("roll"),
      prompts: ofType("prompt").map(({ intent }) => intent.condition ?? intent.action),
      notes: ofType("note").map(({ phrase }) => lastWord(phrase)),
    };
  }
}

/** Creatures a and b, and any others, in a row. `order: null` is no encounter, and `board: null` no map. */
export const fight = (cast = {}, setting = {}) => new Fight({ a: {}, b: {}, ...cast }, setting);

/** One action in a fresh fight. */
export const once = (words, cast, choices, setting) => fight(cast, setting).try(words, choices);
