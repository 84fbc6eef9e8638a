/** Generates the benchmark's worlds, as stored data. The same seed gives the same world. */
import { stableId } from "../../src/system.ts";
import { REACTIONS, SKILLS } from "../../src/rules/terms.ts";
import { packDocuments } from "../packs/documents.ts";

const USUAL = { parts: 20, items: 30, cards: 100, entries: 300, walls: 30 };
const SPACE = 100;
const ROW = (SPACE * Math.sqrt(3)) / 2;
/** The side of one skirmish's part of the map, in spaces. */
const FIELD = 20;
const FIELDS_ACROSS = 4;
const DUELS = 6;
const PACK = 8;
const HEX_ROWS = 2;
const OWNER = 3;
const SCENE = stableId("field");

function chanceFrom(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
const idOf = (kind, number) => kind + String(number).padStart(16 - kind.length, "0");

/** A sample of the packs with other Skills and habits, and with parts and items added up to the count. */
function creature({ packs, below, pick }, sample, _id, { scale = 1, played = false } = {}) {
  const { items, system, ...rest } = structuredClone(sample);
  const parts = items.filter(({ type }) => type === "part");
  const torso = parts.find((part) => part.system.kind === "torso");
  const added = (kind, from, change) => (index) => {
    const item = pick(from);
    return { ...item, _id: idOf(kind, index), name: `${item.name} ${index}`, system: { ...item.system, ...change } };
  };
  const extraParts = packs.parts.filter((part) => part.system.kind !== "torso");
  items.push(
    ...times(USUAL.items * scale - (items.length - parts.length), (index) =>
      (index % 8 === 7
        ? added("feature", packs.features)
        : added("gear", packs.gear, { bulk: 0.1 / scale, quantity: 1 }))(index),
    ),
    ...times(USUAL.parts * scale - parts.length, added("part", extraParts, { attachedTo: torso._id })),
  );
  for (const skill of SKILLS) system.skills[skill] = 1 + below(5);
  // Nobody is asked, since the time that a person takes to answer is not ours.
  for (const reaction of REACTIONS)
    system.habits[reaction] = reaction === "defend" ? "always" : pick(["always", "never"]);
  return { ...rest, _id, items, system, ownership: { default: played ? OWNER : 0 } };
}

/** Twenty tokens: six duels, and a pack of eight unlinked copies around one of the duellists. */
function skirmish(chance, index, { giants }) {
  const { packs, below, pick } = chance;
  const [left, top] = [(index % FIELDS_ACROSS) * FIELD, Math.floor(index / FIELDS_ACROSS) * FIELD];
  const point = (column, row) => ({
    x: Math.round((left + column + (row % 2 ? 0 : 0.5)) * SPACE),
    y: Math.round((top + row) * ROW),
  });
  const beasts = packs.creatures.filter(({ type, system }) => type === "creature" && system.size >= -1);
  const [actors, tokens] = [[], []];
  const enter = (sample, options) => {
    actors.push(creature(chance, sample, idOf("actor", index * 100 + actors.length), options));
    return actors.at(-1);
  };
  const place = (actor, at, disposition, role) => {
    const _id = idOf("token", index * 100 + tokens.length);
    const name = `${role} ${index}.${tokens.length}`;
    tokens.push({ ...actor.prototypeToken, ...at, _id, name, actorId: actor._id, disposition });
  };
  times(DUELS, (duel) => {
    const [column, row] = [2 + (duel % 3) * 5 + below(2), 2 + Math.floor(duel / 3) * 8 + 2 * below(2)];
    const [scale, role] = giants && duel > 3 ? [10, "Giant"] : [1, "Duellist"];
    place(enter(pick(packs.characters), { scale, played: true }), point(column, row), 1, role);
    place(enter(pick(beasts), { scale }), point(column + 1, row), -1, role);
    if (duel > 0) return;
    const leader = enter(pick(beasts.filter(({ system }) => system.size <= 0)));
    const ring = [
      [-1, 0],
      [0, -1],
      [1, -1],
      [0, 1],
      [1, 1],
    ];
    times(PACK, (member) => {
      const [right, down] = ring[member % ring.length];
      place(leader, point(column + right, row + down), -1, "Pack");
    });
  });
  const walls = times(USUAL.walls, () => {
    const { x, y } = point(below(FIELD - 2), below(FIELD - 2));
    return { c: [x, y, x + below(2 * SPACE), y + below(2 * SPACE)] };
  });
  return { actors, tokens, walls };
}

/** Options for the harness's `openWorld`. `cards` are copied until the log is full. */
export function generateWorld(seed, scale, cards = []) {
  const chance = { ...chanceFrom(seed), packs: packDocuments() };
  const skirmishes = times(scale, (index) => skirmish(chance, index, { giants: index === 1 }));
  const [actors, tokens, walls] = ["actors", "tokens", "walls"].map((key) => skirmishes.flatMap((one) => one[key]));
  const priorities = new Map(actors.map(({ _id }) => [_id, chance.below(1500) / 100]));
  const combatants = tokens.map(({ _id, actorId }) => ({
    ...{ _id, tokenId: _id, sceneId: SCENE, actorId },
    initiative: priorities.get(actorId),
  }));
  const side = FIELD * SPACE * Math.min(scale, FIELDS_ACROSS);
  const grid = { type: HEX_ROWS, size: SPACE, distance: 5, units: "ft" };
  const scene = { _id: SCENE, name: "Field", active: true, width: side, height: side, padding: 0, grid, tokens, walls };
  const { species, parts, gear, features, characters, creatures } = chance.packs;
  const shipped = [species, parts, gear, features, characters, creatures].flat().length;
  const entries = times(USUAL.entries * scale - shipped, (index) => {
    const item = chance.pick([...gear, ...features, ...parts]);
    return { ...item, _id: idOf("entry", index), name: `${chance.pick(creatures).name}'s ${item.name} ${index}` };
  });
  const card = (index) => ({ ...cards[index % cards.length], _id: idOf("card", index) });
  return {
    data: {
      actors,
      scenes: [{ ...scene, tokenVision: false }],
      combats: [{ _id: stableId("fight"), scene: SCENE, active: true, round: 1, turn: 0, combatants }],
      messages: times(cards.length > 0 ? USUAL.cards * scale : 0, card),
    },
    packs: [{ name: "library", label: "Library", type: "Item", documents: entries }],
  };
}
