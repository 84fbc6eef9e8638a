/** A long, rough session from a seed. `npm run soak` plays the full one, and SOAK_SEED plays another. */
import { plainBoard } from "../../src/rules/board.ts";
import { expect, test } from "vitest";
import { conditionsOf } from "../../src/rules/conditions/tiers.ts";
import { SKILLS, STORED_CONDITIONS } from "../../src/rules/terms.ts";
import { worldOf } from "../../src/rules/record/world.ts";
import { violations, wealthOf } from "../rules/invariants.js";
import { stage, use } from "./fight.js";
import { useHarness } from "./harness.js";
import { act, click, creaturesIn, dragSomewhere, randomFrom, submitDialogs } from "./soak-moves.js";
import { gameOf } from "./table/table.js";
import { actionsByFamily } from "../../src/rules/actions/registry.ts";

const ACTIONS = import.meta.env.MODE === "full" ? 2000 : 80;
const SEED = Number(process.env.SOAK_SEED ?? 1);
/** Everyone stops after this many actions, for a check and a rest. */
const STRETCH = 40;
const BOARD = plainBoard("hex");

const PLAYERS = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const USERS = [{ name: "GM", role: "GAMEMASTER" }, { name: "Helper", role: "ASSISTANT" }, ...PLAYERS];
const CAST = [
  { name: "Knight", slug: "knight", at: [3, 3], owner: "Ann" },
  { name: "Goblin 1", slug: "goblin", at: [3, 4] },
  { name: "Brawler", slug: "brawler", at: [4, 3], owner: ["Bob", "Eve"] },
  { name: "Spider", slug: "giantSpider", at: [4, 4] },
  { name: "Archer", slug: "archer", at: [5, 4], owner: "Cat" },
  { name: "Goblin 2", slug: "goblin", at: [5, 5] },
  { name: "Mage", slug: "mage", at: [4, 5], owner: "Dan" },
  { name: "Bandit", slug: "bandit", at: [3, 5], link: true, system: { "habits.hinderAttack": "always" } },
  { name: "Horse", slug: "horse", at: [1, 3], owner: ["Ann", "Eve"], link: true, benched: true },
];

const { strike, tactic, overpower, movement, handling, other } = actionsByFamily();
const KINDS = [
  strike,
  strike,
  tactic,
  overpower,
  overpower,
  movement,
  handling,
  other,
  ["ability", "skill", "harm", "heal", "condition"],
];
const CONTROLS = ["take", "take", "pass", "passUntilTurn", "luckReroll", "luckBonus"];
const GM_CONTROLS = ["undo", "undo", "reroll", "skip", "acceptLuck"];

const { openWorld } = useHarness();

const isCard = ({ type }) => type === "exchange";
const operationsIn = (world) => world.writes.flatMap(({ operations }) => operations);

/** What is unfinished: requests, and offers that nobody has answered. */
const pendingIn = (world) =>
  world.dump().messages.filter(({ type, system }) => type === "request" || system.state === "offering");

async function expectSound(world, pages, wealth) {
  await expect.poll(() => world.settled().then(() => pendingIn(world)), { timeout: 30_000 }).toEqual([]);
  const [first, ...others] = await Promise.all(pages.map(gameOf));
  for (const seen of others) expect(seen).toEqual(first);

  const found = await pages[0].evaluate(creaturesIn);
  const creatures = found.map(({ creature }) => creature);
  expect(violations(creatures, BOARD)).toEqual([]);
  const rules = worldOf(creatures, { board: BOARD });
  for (const { creature, markers } of found) {
    const conditions = conditionsOf(rules, creature).map(({ condition }) => condition);
    expect(markers.toSorted(), creature.name).toEqual(conditions.toSorted());
  }
  // Anything applied twice would double or lose some gear, or land on top of itself and be reported as partial.
  expect(wealthOf(creatures)).toEqual(wealth);
  const cards = world.dump().messages.filter(isCard);
  expect(cards.filter(({ system }) => system.state === "partial")).toEqual([]);
  return cards;
}

/** No request was served twice, and no card was written twice from one revision. */
function expectEachOnce(world) {
  const onMessages = operationsIn(world).filter(({ documentName }) => documentName === "ChatMessage");
  const written = onMessages.flatMap(({ ids = [], updates = [] }) => [
    ...ids,
    ...updates.flatMap(({ _id, system }) => (system?.revision === undefined ? [] : `${_id} ${system.revision}`)),
  ]);
  expect(written.filter((one, index) => written.indexOf(one) !== index)).toEqual([]);
}

test(`${ACTIONS} random actions by seven people leave one sound game`, { timeout: ACTIONS * 3000 }, async () => {
  const random = randomFrom(SEED);
  const world = await openWorld({ users: USERS, settings: { "rising-legends.offerSeconds": 1 } });
  const seats = [];
  for (const name of ["GM", "GM", "Helper", ...PLAYERS])
    seats.push({ name, page: await world.join(name, { canvas: false }) });
  const pages = () => seats.map(({ page }) => page);
  const gms = () => seats.filter(({ name }) => !PLAYERS.includes(name));
  await world.seedDice(SEED);
  await stage(world, seats[1].page, CAST, { walls: [[850, 200, 850, 600]] });
  await use(seats[1].page, "Knight", "mount", { target: "Horse" });
  const wealth = wealthOf((await seats[0].page.evaluate(creaturesIn)).map(({ creature }) => creature));
  const tally = {};
  const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);

  async function someoneActs() {
    const acting = await seats.at(-1).page.evaluate(() => game.combats.contents[0].combatant.name);
    const { name, owner = [] } = random.next() < 0.8 ? CAST.find((one) => one.name === acting) : random.one(CAST);
    const players = seats.filter((seat) => [owner].flat().includes(seat.name));
    const { page } = random.one(players.length > 0 && random.next() < 0.9 ? players : gms());
    const twice = random.next() < 0.2;
    const terms = { skill: random.one(SKILLS), condition: random.one(STORED_CONDITIONS) };
    const actions = Array.from({ length: 12 }, () => random.one(random.one(KINDS)));
    const done =
      random.next() < 0.15
        ? await page.evaluate(dragSomewhere, { name, chances: random.many(2) })
        : await page.evaluate(act, { name, actions, terms, twice, chances: random.many(99) });
    await page.evaluate(submitDialogs);
    if (done) count(done);
    return done;
  }

  async function disturb(actions) {
    const chance = random.next();
    // Most turns end after their last action has landed, and some race it.
    if (chance < 0.25) await world.settled();
    if (chance < 0.35) await random.one(gms()).page.evaluate(() => void game.combats.contents[0].nextTurn());
    else if (chance < 0.5) count(await random.one(gms()).page.evaluate(click, random.one(GM_CONTROLS)));
    if (chance > 0.99 || actions === 10) {
      await world.reload(random.one(seats).page);
      count("page reloads");
    }
    for (const { page } of [random.one(seats), random.one(seats)])
      count(await page.evaluate(click, random.one(CONTROLS)));
  }

  let away = [];
  for (let actions = 0; actions < ACTIONS;) {
    const stretch = actions / STRETCH;
    world.latency = () => random.one([0, 5, 15, 40]);
    for (let done = 0; done < STRETCH;) {
      if (await someoneActs()) [done, actions] = [done + 1, actions + 1];
      await disturb(actions);
      if (stretch % 5 === 1 && done === 15 && away.length === 0) {
        away = seats.splice(0, 2);
        for (const { page } of away) await world.leave(page);
        count("GM drops out");
      }
      if (done === 30)
        for (const { name } of away.splice(0)) seats.unshift({ name, page: await world.join(name, { canvas: false }) });
      // People are slower than this loop, and mostly see one result before they ask for the next.
      if (random.next() < 0.3) await world.settled();
    }
    world.latency = 0;
    for (const { system } of await expectSound(world, pages(), wealth)) {
      count(`cards ${system.state}`);
      if (system.state === "refused") count((system.marks[0] ?? system.entries[0].refusal).key);
    }
    expectEachOnce(world);
    await seats[0].page.evaluate(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      for (const { actor } of game.scenes.active.tokens.filter((token) => token.actor.creature.kind === "creature")) {
        await actor.update({
          "system.conditions": { dead: 0, unconscious: 0 },
          "system.spent": { grit: 0, energy: 0, luck: 0 },
        });
      }
    });
    world.writes.length = 0;
  }
  console.info(`Seed ${SEED}:`, JSON.stringify(tally));
  expect(tally["RL.Table.notWritten"]).toBeUndefined();
  expect(tally["cards applied"]).toBeGreaterThan(ACTIONS / 3);
});
