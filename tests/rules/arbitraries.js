import fc from "fast-check";
import { HOUSE_RULE_CHOICES } from "../../src/rules/house-rules.ts";
import * as terms from "../../src/rules/terms.ts";
import * as cast from "./cast.js";
import { actionIds } from "../../src/rules/actions/registry.ts";

const pick = (list) => fc.constantFrom(...list);
const between = (min, max) => fc.integer({ min, max });
const rarely = (arbitrary, usual = undefined) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary });
const eachOf = (keys, arbitrary) => fc.record(Object.fromEntries(keys.map((key) => [key, arbitrary])));

const FORMS = ["humanoid", "dragon", "quadruped", "spider", "serpent", "tentacled"].map(cast.bodyOf);
const PART_IDS = ["p0", "p1", "p2", "p3", "p4", "p5", "p6"];

/** Any kind of part on any other, on itself or on nothing, so that there are cycles and loose ends. */
const oddPart = fc.record({
  kind: pick([...terms.PART_KINDS, ...terms.LIMBS, "torso"]),
  attachedTo: pick(["", "gone", ...PART_IDS]),
  torso: pick(terms.TORSOS),
  damage: between(-1, 5),
  traits: fc.subarray([...terms.TRAITS]),
  chance: pick([0, 0.5, 3]),
  extraReach: fc.boolean(),
  reach: rarely(between(0, 3), null),
  ...Object.fromEntries(["cosmetic", "severed", "restrained"].map((flag) => [flag, rarely(fc.constant(true), false)])),
});

export const BODIES = {
  empty: { body: {} },
  limbless: { body: cast.bodyOf("serpent") },
  manyLimbed: { body: cast.bodyOf("tentacled") },
  maimed: {
    parts: Object.fromEntries(["arm1", "hand1", "hand2", "leg1", "head"].map((id) => [id, { severed: true }])),
  },
  cyclic: { parts: { torso: { attachedTo: "hand1" }, arm2: { attachedTo: "hand2" } } },
};

const ARMED = [
  {},
  { knife: { ...cast.KNIFE, quantity: 2 }, shield: cast.SHIELD },
  { bow: cast.BOW },
  { axe: cast.AXE },
  { pole: cast.weapon({ traits: ["grab", "trip"], extend: 1, otherStrikeTypes: ["chopping"] }) },
];
const CARRIED = { arrows: cast.ARROWS, mail: cast.MAIL, anvil: { bulk: 12 }, club: { ...cast.CLUB, grip: [] } };

const build = fc.oneof(
  { weight: 4, arbitrary: pick(ARMED).map((gear) => ({ gear })) },
  { weight: 2, arbitrary: fc.constant(cast.HORSE) },
  { weight: 1, arbitrary: pick([...FORMS.map((body) => ({ body })), ...Object.values(BODIES)]) },
  { weight: 1, arbitrary: fc.dictionary(pick(PART_IDS), oddPart).map((parts) => ({ body: {}, parts })) },
);

const ability = fc.record({
  cost: pick(["major", "minor", "reaction", "free"]),
  counts: pick(["other", "spell", "strike", "overpower"]),
  ...{ skill: pick(["", "magic"]), against: pick(["", "elude"]), dl: pick([0, 3]), physical: fc.boolean() },
  ...{ range: between(0, 5), targets: between(0, 3), push: between(-2, 2), healing: between(0, 2) },
  ...{ damage: between(0, 4), damageType: pick(terms.DAMAGE_TYPES) },
  ...{ condition: pick(["", ...terms.STORED_CONDITIONS]), tiers: between(0, 3), rounds: between(0, 2) },
});

const fighter = fc
  .record({
    build,
    ability,
    carried: fc.subarray(Object.entries(CARRIED)),
    at: fc.tuple(between(0, 1), between(0, 1)),
    elevation: rarely(pick([5, 7, -10]), 0),
    footprint: rarely(
      fc.constant([
        [0, 0],
        [1, 0],
        [0, 1],
      ]),
      [[0, 0]],
    ),
    size: rarely(between(-9, 9), 0),
    side: between(0, 1),
    weight: pick([null, 160]),
    shards: between(0, 9),
    skills: eachOf(terms.SKILLS, between(0, 5)),
    conditions: fc
      .tuple(fc.dictionary(pick(terms.TIERED_CONDITIONS), between(1, 4), { maxKeys: 2 }), pick([0, 0, 1]))
      .map(([tiered, flying]) => ({ ...tiered, flying })),
    accepts: eachOf(terms.EMOTIONS, fc.boolean()),
    habits: fc.constant({ ...cast.habits("ask"), aid: "ask" }),
  })
  .map(({ build, ability, carried, ...fields }) => ({
    ...fields,
    ...build,
    gear: { ...build.gear, ...Object.fromEntries(carried) },
    features: [cast.ability(ability)],
  }));

export const scene = fc.record({
  cast: eachOf(["a", "b", "c", "d"], fighter),
  rules: fc.record(
    Object.fromEntries(Object.entries(HOUSE_RULE_CHOICES).map(([rule, choices]) => [rule, pick(choices)])),
  ),
  board: pick([
    null,
    cast.ledgeBoard(1, -15),
    ...["hex", "hex", "square", "open"].map((shape) => cast.openBoard(shape, [cast.wallAt(2.5)])),
  ]),
  order: pick([null, null, ["a", "b", "c", "d"], ["a", "b"]]),
});

/** A pile that has gone is the same as one that never was. */
export const present = (creatures) => creatures.filter(({ kind, place }) => kind !== "pile" || place);

const TYING = [
  "grab",
  "grapple",
  "mount",
  "mount",
  "shareGrip",
  "haul",
  "advance",
  "advance",
  "melee",
  "ability",
  "dash",
];

/** Choices that the action may not have asked for, or that name nothing real. */
const strayChoices = fc.record(
  {
    ...{ amount: between(-3, 15), shards: between(0, 12), distance: between(0, 4), dl: between(0, 9) },
    ...{ part: pick(["arm1", "neck", "p1"]), with: pick(["arm2", "knife", "p2"]), object: pick(["knife", "anvil"]) },
    ...{ limbs: fc.subarray(["arm1", "arm2", "leg1"]), targets: fc.subarray(["a", "b", "gone"]), grab: pick(["arm1"]) },
    ...{
      space: fc.constant([0.4, 1.3]),
      path: fc.constant([[1, 0]]),
      elevation: pick([0, 12]),
      ambushed: fc.boolean(),
    },
  },
  { requiredKeys: [] },
);

/** `seed` decides who acts, the answers to the plan's questions, the reactions and the dice. */
export const move = fc.record({
  action: fc.oneof(fc.noBias(pick(actionIds())), fc.noBias(pick(actionIds())), pick(TYING)),
  overrule: fc.boolean(),
  stray: rarely(strayChoices, {}),
  seed: fc.noBias(fc.nat()),
});
