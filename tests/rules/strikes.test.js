import { expect, test } from "vitest";
import { along, ARROWS, bonus, BOW, CLUB, KNIFE, MAIL, openBoard, wallAt, weapon } from "./cast.js";
import { fight, once } from "./fight.js";

const armed = (stats, gear) => ({ gear: { club: weapon(stats, gear) } });
const strike = (b, choices, rules) => once("melee", { a: armed(), b }, choices, { rules });
const MISS = { attack: 2 };

test("Strike size", () => {
  const values = (size, rules) => {
    const { attack, damage } = strike({ size, reduction: 2, threshold: 4 }, {}, rules);
    return [attack.modifier, damage.dice, damage.needs].join(" ");
  };
  expect([5, 3, 1, -1, -3, -8].map((size) => values(size))).toEqual([
    "2 0 5",
    "1 1 5",
    "0 3 5",
    "0 4 5",
    "-1 5 4",
    "-4 8 3",
  ]);
  expect(values(-3, { damageToSmaller: "whole" })).toBe("-1 7 4");
  expect(once("melee", { a: armed({ damageType: "fire" }), b: { size: 3 } }).damage.dice).toBe(4);
  expect(once("ranged", { a: { gear: { knife: KNIFE } }, b: { size: 2, at: [2, 0] } })).toMatchObject({
    attack: { modifier: 1 },
    damage: { dice: 1 },
  });
});

test("obstruction", () => {
  expect(strike({ size: 2 }, { obstruction: 4 })).toMatchObject({ attack: { modifier: -1 }, damage: { dice: 2 } });
});

test("ignoring size", () => {
  expect(strike({ size: -4, reduction: 2 }, { ignoreSize: true })).toMatchObject({
    attack: { modifier: 0 },
    damage: { dice: 4, needs: 5 },
  });
  expect(strike({ size: -3 }, { ignoreSize: true }).refused).toBe("cannotIgnoreSize");
});

test("damage dice", () => {
  expect(strike({}, { dice: { damage: [2, 3, 12, 1] } })).toMatchObject({ damage: { injury: 2 }, b: { grit: 10 } });
  expect(strike({}, { mostDice: 1 }).damage.dice).toBe(1);
  expect([4, 20].map((reduction) => strike({ reduction }).damage.needs)).toEqual([7, 12]);
});

test("damage types", () => {
  const b = { gear: { mail: MAIL }, features: [bonus("reduction", 6, "fire")] };
  const needs = (damageType) => once("melee", { a: armed({ damageType }), b }).damage.needs;
  expect(["physical", "fire", "water"].map(needs)).toEqual([6, 9, 3]);
  expect(once("melee", { a: armed({ ailment: "weak", ailmentDamage: 3 }) }).b).toMatchObject({ grit: 8, weak: 3 });
});

test("Serious Injury", () => {
  expect([4, 3, 0].map((threshold) => strike({ threshold }).b.wounds.torso)).toEqual([0, 1, 4]);
  expect(strike({ features: [bonus("threshold", -6)] })).toMatchObject({
    damage: { dice: 6 },
    b: { wounds: { torso: 6 } },
  });
  const struck = Array.from({ length: 20 }, (_, face) => {
    const { wounds } = strike({ threshold: 3 }, { dice: { chance: face + 1 } }).b;
    return Object.keys(wounds).find((id) => wounds[id]);
  });
  expect(["torso", "stomach", "head", "arm2", "leg2"].map((id) => struck.filter((part) => part === id).length)).toEqual(
    [6, 2, 2, 2, 3],
  );
});

test("no Grit", () => {
  const scene = fight({ a: armed({ damage: 15 }), b: { grit: 1, threshold: 99, gear: { club: CLUB } } });
  expect(scene.act("melee").b).toMatchObject({
    grit: 0,
    energy: 0,
    fatigued: 3,
    unaware: 3,
    unconscious: 1,
    prone: 1,
    gear: [],
  });
  expect(scene.act("b harm", { amount: 2 }).b).toMatchObject({ fatigued: 5, unaware: 3 });
  scene.turn("b");
  expect(scene.try("b melee a").refused).toBe("fallen");
  expect(scene.act("b heal", { amount: 2 }).b).toMatchObject({ grit: 2, unconscious: 0, unaware: 0, prone: 1 });
});

test("damage by hand", () => {
  expect(once("harm", { a: { reduction: 9 } }, { amount: 5, part: "arm1" }).a).toMatchObject({
    grit: 7,
    wounds: { arm1: 3 },
  });
  expect(once("harm", { a: { reduction: 9 } }, { amount: 5, rolled: true }).a.grit).toBe(12);
  expect(once("adjust", {}, { pool: "grit", amount: -12 }).a).toMatchObject({ unconscious: 1, wounded: 0 });
  expect(once("adjust", {}, { pool: "energy", amount: 5 }).a.energy).toBe(12);
  expect(once("adjust", {}, { pool: "grit", to: 0 }).a).toMatchObject({ grit: 0, unconscious: 1 });
  expect(once("adjust", {}, { pool: "energy", to: 5 }).a.energy).toBe(5);
  expect(once("adjust", {}, { pool: "energy", to: 5000 }).a.energy).toBe(12);
});

test("objects", () => {
  const scene = fight({ a: armed(), b: { gear: { vase: { bulk: 20, hardness: 3, grit: 5 } } } });
  expect(scene.act("melee", { object: "vase" })).toMatchObject({
    attack: { modifier: -1 },
    defense: { dice: 2 },
    damage: { dice: 5, needs: 5 },
    notes: ["gearBreaks"],
    b: { grit: 12 },
  });
  expect(strike({ kind: "object", grit: 2 })).toMatchObject({ defense: undefined, notes: ["breaks"] });
  expect(once("melee", { a: armed({}, { injury: 6 }) }, { with: "club" }).refused).toBe("broken");
  expect(once("melee", { a: armed(), b: { gear: { arrows: ARROWS } } }, { object: "arrows" }).b.gear).toEqual([
    "1 arrows",
    "1 arrows",
  ]);
});

test("weapon traits", () => {
  const hit = (a, choices, b) => once("melee", { a, b }, { with: "club", ...choices });
  expect(
    [{ usageTier: 5 }, { traits: ["accurate"] }, { extend: 1 }].map((stats) => hit(armed(stats)).attack.modifier),
  ).toEqual([-3, 1, -2]);
  expect(hit(armed({ extend: 1 }), {}, { at: [2, 0] }).attack.modifier).toBe(0);
  expect(hit(armed({}, { grip: ["arm1", "arm2"] })).damage.dice).toBe(5);
  expect(hit(armed({ limbs: 2 })).refused).toBe("tooFewLimbs");
  expect(hit(armed({}, { grip: [] })).refused).toBe("notGripped");
  expect(hit(armed({ traits: ["devastating"] }), { dice: { attack: 12 } }).damage.dice).toBe(6);
  expect(
    once("ranged", { a: { ...armed({ range: 5, usageTier: 3 }), skills: { martial: 5 } }, b: { at: [2, 0] } }).attack
      .modifier,
  ).toBe(-1);
});

test("the last or the best weapon", () => {
  const scene = fight({ a: { gear: { club: CLUB, axe: weapon({ damage: 6 }, { grip: ["arm2"] }) } } }, { order: null });
  expect(scene.plan("melee").intent.with).toBe("axe");
  scene.act("melee", { with: "club" });
  expect(scene.plan("melee").intent.with).toBe("club");
});

const shoot = (gear, distance, choices, setting) =>
  once("ranged", { a: { gear }, b: { at: [distance, 0] } }, choices, setting);

test("range steps", () => {
  const penalty = (gear) => (distance) => {
    const { refused, attack } = shoot(gear, distance);
    return refused || attack.modifier;
  };
  expect([0, 1, 2, 3, 4, 12, 13].map(penalty({ knife: KNIFE }))).toEqual([-1, -1, 0, -1, -1, -5, "outOfRange"]);
  expect([4, 5, 64, 65].map(penalty({ bow: BOW, arrows: ARROWS }))).toEqual([0, -1, -15, "outOfRange"]);
});

test("where missiles land", () => {
  const gear = { knife: KNIFE };
  expect(shoot(gear, 3)).toMatchObject({ ground: { knife: [3, 0] }, a: { gear: [] } });
  expect(shoot(gear, 3, { dice: MISS }).ground.knife).toEqual([4, 0]);
  expect(shoot(gear, 3, { dice: MISS }, { board: openBoard("hex", [wallAt(3.5)]) }).ground.knife).toEqual([3, 0]);
  expect(shoot({ bow: BOW, arrows: ARROWS }, 97, { dice: MISS, overrule: true }).ground.arrows).toEqual([98, 0]);
  expect(shoot({ wand: weapon({ range: 2, traits: ["magical"] }) }, 2)).toMatchObject({
    piles: [],
    a: { gear: ["1 wand"] },
  });
});

test("Load", () => {
  const scene = fight({ a: { gear: { bow: weapon({ ...BOW.weapon, load: 4 }), arrows: ARROWS } } });
  expect(scene.act("ranged")).toMatchObject({ a: { gear: ["1 bow", "1 arrows"] }, ground: { arrows: [1, 0] } });
  expect(scene.act("reload").a.minor).toBe(0);
  scene.turn("a");
  expect(scene.try("ranged").refused).toBe("unloaded");
  expect(scene.act("reload").a.minor).toBe(2);
  expect(scene.act("ranged").piles).toMatchObject([{ gear: ["2 arrows"] }]);
  expect(scene.try("reload").refused).toBe("noAmmunition");
  expect(shoot({ bow: BOW }, 2).refused).toBe("noAmmunition");
});

test("launching", () => {
  const launch = (space) => once("launch", { a: { gear: { knife: KNIFE } } }, { space });
  expect(launch([1, 0])).toMatchObject({ rolls: [], ground: { knife: [1, 0] }, a: { major: 0 }, b: { grit: 12 } });
  expect([launch([13, 0]).refused, launch([200, 0]).refused]).toEqual(["outOfRange", "offScene"]);
});

test("Grab", () => {
  expect(once("grab", {}, { dice: { attack: 1, defense: 1 } })).toMatchObject({
    a: { holder: 1, at: [0, 0] },
    b: { held: 1, at: [0, 0] },
  });
  expect(once("grab", { b: { size: 1 } })).toMatchObject({ a: { at: [1, 0] }, b: { at: [1, 0] } });
  expect(once("grab", { a: { size: 2 }, b: { at: [2, 0] } })).toMatchObject({
    attack: { modifier: -1 },
    b: { at: [1, 0] },
  });
  expect(once("grab", { b: { at: [0, 0] } }).notes).toEqual(["grabs"]);
  expect(once("grab", { a: { height: 5 }, b: { at: [0, 0], elevation: 5 } }).b.elevation).toBe(0);
  expect(once("grab", {}, { dice: MISS }).b).toMatchObject({ held: 0, at: [1, 0] });
});

function holding(cast, setting) {
  const scene = fight(cast, setting);
  scene.act("grab");
  return scene;
}

test("Hold", () => {
  const tiers = (rules) => {
    const { a, b } = holding({}, { rules }).look();
    return [a.encumbered, b.encumbered];
  };
  expect([{}, { grabTier: 4, holderEncumbered: 0 }, { grabTier: 1, holderEncumbered: 2 }].map(tiers)).toEqual([
    [1, 2],
    [0, 4],
    [2, 1],
  ]);
  expect(holding({ c: { at: [0, 1] } }, { order: null }).try("c grab").refused).toBe("alreadyHeld");
});

test("moving in a Hold", () => {
  const advance = (cast, words, path, choices) => holding(cast, { order: null }).try(words, { path, ...choices });
  expect(advance({}, "b advance", along(1, 1)).b).toMatchObject({ at: [1, 0], held: 1 });
  expect(advance({}, "b advance", along(1, 2)).refused).toBe("heldBack");
  expect(advance({}, "b advance", [...along(1, 2), [1, 0]]).refused).toBe("heldBack");
  expect(advance({ b: { size: 2 } }, "b advance", along(2, 4))).toMatchObject({ a: { at: [4, 0] }, b: { held: 1 } });
  expect(advance({}, "advance", along(1, 3)).b).toMatchObject({ at: [3, 0], held: 1 });
  expect(advance({}, "advance", along(1, 3), { drag: false }).b).toMatchObject({ at: [0, 0], held: 0 });
  expect(advance({ b: { size: 1 } }, "advance", along(2, 3)).b).toMatchObject({ at: [1, 0], held: 0 });
});

test("a dragged rider leaves its mount behind", () => {
  const grabs = [{ held: "b", limb: "arm1", caught: "", tier: 2, strangled: 0, weapon: "", willing: false }];
  const cast = { a: { grabs }, b: { mount: "c" }, c: { size: 2, torso: "long", at: [1, 0] } };
  expect(once("advance", cast, { path: along(-1, -2) })).toMatchObject({
    b: { at: [-1, 0], mounted: 0, prone: 1, held: 1 },
    c: { at: [1, 0] },
  });
});

test("every end of a Grab frees both sides", () => {
  const ends = [
    ["letGo"],
    ["harm", { amount: 12 }],
    ["b place", { space: [5, 0] }],
    ["untie"],
    ["b untie"],
    ["b release a"],
  ];
  for (const [words, choices] of ends) {
    const { a, b } = holding({}, { order: null }).act(words, choices);
    expect([a.holder, a.encumbered, a.freeLimbs, b.held, b.encumbered], words).toEqual([0, 0, 2, 0, 0]);
  }
});
