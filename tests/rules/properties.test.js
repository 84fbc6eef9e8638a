import fc from "fast-check";
import { freeze } from "immer";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isSame } from "../../src/rules/record/changes.ts";
import { INTENT } from "../../src/rules/actions/intent-schema.ts";
import { oddsOf } from "../../src/rules/resolution/odds.ts";
import { oddsOfOffer, offersFor } from "../../src/rules/resolution/offers.ts";
import { barrierTo, plan } from "../../src/rules/resolution/plan.ts";
import { questionsOf } from "../../src/rules/resolution/questions.ts";
import { resolve } from "../../src/rules/resolution/resolve.ts";
import { carryOut, undoing } from "../../src/rules/history/carry-out.ts";
import { deedOf } from "../../src/rules/history/deed.ts";
import { line } from "../../src/rules/board.ts";
import { BODIES, move, present, scene } from "./arbitraries.js";
import { fight } from "./fight.js";
import { violations, wealthOf } from "./invariants.js";
import { unreadable } from "./phrases.js";
import { actionIds } from "../../src/rules/actions/registry.ts";

/** Whole numbers below a bound, the same ones for the same seed. */
function chanceFrom(seed) {
  let state = seed;
  return (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

function answer(question, { use }, below) {
  const any = (list) => list[below(list.length)];
  const { kind, options, least, most } = question;
  if (kind === "one") return any(options)?.value;
  if (kind === "many") return options.filter(() => below(2)).map(({ value }) => value);
  if (kind === "flag") return below(2) === 0;
  if (kind === "number") return Math.max(least, Math.min(most, below(8) - 1));
  const space = any(question.legal());
  const from = question.from ?? use.actor.place?.at;
  return kind === "space" ? space : space && from && line(use.world.board, from, space);
}

/** Fills in a dialog as a careless person might. */
function intentOf(world, { action, overrule, stray }, below) {
  const creatures = world.all().filter(({ kind }) => kind === "creature");
  const intent = {
    action,
    by: creatures[below(creatures.length)].id,
    overrule,
    ...(action === "ability" && { with: "gift" }),
  };
  for (const asked = new Set(); ;) {
    const planned = plan(world, intent);
    const question = questionsOf(planned).find(({ field }) => !asked.has(field));
    if (!question) return v.parse(INTENT, { ...intent, ...stray });
    asked.add(question.field);
    expect(unreadable(question)).toEqual([]);
    const needed = question.required || question.field.startsWith("target");
    if (needed || below(3) === 0) intent[question.field] = answer(question, planned, below);
  }
}

function inputsOf(seed, answers) {
  const below = chanceFrom(seed);
  let ids = 0;
  const dice = ({ count, sides }) => {
    expect([count, sides].every(Number.isInteger) && count <= 100).toBe(true);
    return Array.from({ length: count }, () => 1 + below(sides));
  };
  return { dice, newId: (kind) => `${kind} ${seed} ${(ids += 1)}`, answers };
}

const shownBy = ({ intent, bill, refusal, manifest, contests }) => ({
  ...{ intent, bill, refusal, manifest },
  contests: contests.map(({ use: _use, ...contest }) => contest),
});

function checkPlan(world, intent) {
  const planned = plan(world, intent);
  const odds = oddsOf(planned);
  expect(unreadable([shownBy(planned), odds])).toEqual([]);
  expect([odds?.success, odds?.aimed, odds?.serious].filter((chance) => chance < 0 || chance > 1 + 1e-9)).toEqual([]);
  const completed = v.parse(INTENT, JSON.parse(JSON.stringify(planned.intent)));
  expect(shownBy(plan(world, completed)), "the completed intent").toEqual(shownBy(planned));
  return planned;
}

function checkUndo(fought, before, exchange) {
  const deed = JSON.parse(JSON.stringify(deedOf(exchange)));
  const { draft: undone, notes, missing } = carryOut(fought.world, undoing([deed]), inputsOf(0).newId);
  expect([notes, missing]).toEqual([[], []]);
  // The start or end of a turn is never undone.
  const timeOf = ({ turn }) => [turn.encounter, turn.round, turn.open].join();
  if (before.some((one) => timeOf(one) !== timeOf(exchange.now(one)))) return;
  const byId = (creatures) => Object.fromEntries(present(creatures).map((one) => [one.id, one]));
  if (!isSame(byId(undone.all()), byId(before))) expect(byId(undone.all()), "undo").toEqual(byId(before));
}

/** Plays one move, checks all that has to hold of any exchange, and returns whether it went ahead. */
function play(fought, given) {
  const { world } = fought;
  const below = chanceFrom(given.seed);
  // Deeply frozen, so that a refusal or an exchange that touched its inputs would throw.
  const [before, intent] = [freeze(world.all(), true), freeze(intentOf(world, given, below), true)];
  const planned = checkPlan(world, intent);
  const answers = freeze(barrierTo(planned) ? [] : offersFor(planned).filter(() => below(3) === 0), true);
  expect(unreadable(answers.map((offer) => oddsOfOffer(planned, offer)))).toEqual([]);
  const [{ exchange, refusal }, again] = [1, 2].map(() => resolve(world, intent, inputsOf(given.seed, answers)));
  expect([refusal, !exchange]).toEqual([barrierTo(planned), !!refusal]);
  if (!exchange) return false;
  const record = ({ events, changed }) => JSON.stringify([events, [...changed]]);
  expect(record(again.exchange) === record(exchange), "the same dice give the same result").toBe(true);
  fought.set({ creatures: present(exchange.all()) });
  expect(
    [...unreadable(exchange.events), ...violations(fought.world.all(), world.board)],
    JSON.stringify(intent),
  ).toEqual([]);
  expect(wealthOf(fought.world.all())).toEqual(wealthOf(before));
  checkUndo(fought, before, exchange);
  return true;
}

const RUNS = Number(process.env.RULES_RUNS ?? 14);

test(
  "random runs keep every invariant, resolve the same twice on frozen inputs, and undo",
  () => {
    const taken = new Set();
    const run = ({ cast, ...setting }, moves) => {
      const fought = fight(cast, setting);
      for (const given of moves) {
        // Most actions suit only some creatures, so a refused one is tried again by others.
        if ([0, 1, 2, 3, 4].some((tries) => play(fought, { ...given, seed: given.seed + tries * 1e9 })))
          taken.add(given.action);
        if (setting.order && given.seed % 4 === 0) fought.turn(setting.order[(given.seed >> 2) % setting.order.length]);
      }
    };
    const moves = fc.array(move, { minLength: 50, maxLength: 50 });
    fc.assert(fc.property(scene, moves, run), {
      seed: Number(process.env.RULES_SEED ?? 19),
      numRuns: RUNS,
      endOnFailure: true,
    });
    expect(taken.size).toBeGreaterThan(actionIds().length * 0.8);
  },
  RUNS * 1000,
);

test("every action by and against an odd body gives a result or a stated refusal", () => {
  for (const [name, body] of Object.entries(BODIES)) {
    const allowed = actionIds().filter((action, seed) =>
      play(fight({ a: body, b: body }, { order: null }), { action, overrule: false, stray: {}, seed }),
    );
    expect(allowed, name).toEqual(expect.arrayContaining(["calledShot", "balance", "harm"]));
  }
});
