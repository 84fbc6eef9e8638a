import { describe, expect, test } from "vitest";
import { chancesOf } from "../../src/rules/dice/chances.ts";
import { oddsOf } from "../../src/rules/resolution/odds.ts";
import { resolve } from "../../src/rules/resolution/resolve.ts";
import { HOUSE_RULE_CHOICES } from "../../src/rules/house-rules.ts";
import { ability, bonus, MAIL, weapon } from "./cast.js";
import { fight } from "./fight.js";

const FACES = Array.from({ length: 12 }, (_, index) => index + 1);

/** Every way that some dice can fall, with those that `worth` cannot tell apart taken together. */
function throwsOf(count, worth) {
  let throws = [{ faces: [], chance: 1 }];
  for (let die = 0; die < count; die++) {
    const merged = new Map();
    for (const { faces, chance } of throws) {
      for (const face of FACES) {
        const next = [...faces, worth(face)].sort((a, b) => a - b);
        merged.set(next.join(), { faces: next, chance: chance / 12 + (merged.get(next.join())?.chance ?? 0) });
      }
    }
    throws = [...merged.values()];
  }
  return throws;
}

/** Runs the resolver on every fall of the dice. Damage dice only have to be told apart by whether they injure. */
function enumerate(
  world,
  intent,
  fixed = new Map(),
  odds = { success: 0, aimed: 0, serious: 0, injury: 0 },
  share = 1,
) {
  const open = [];
  const dice = (request) => {
    if (!fixed.has(request.key) && request.purpose !== "chance") open.push(request);
    return fixed.get(request.key) ?? Array(request.count).fill(1);
  };
  const { events } = resolve(world, intent, { dice, newId: () => "new" }).exchange;
  const blow = events.find(({ type }) => type === "damage");
  const [next] = open;
  if (next) {
    const worth = (face) => (next.purpose !== "damage" ? face : face >= blow.needs ? 12 : 1);
    for (const { faces, chance } of throwsOf(next.count, worth)) {
      enumerate(world, intent, new Map([...fixed, [next.key, faces]]), odds, share * chance);
    }
    return odds;
  }
  const noted = (note) => events.some(({ phrase }) => phrase?.key === `RL.Note.${note}`);
  odds.success += share * events.every(({ success }) => success !== false);
  odds.aimed += share * noted("aimHits");
  odds.serious += share * noted("wounded");
  odds.injury += share * (blow?.injury ?? 0);
  return odds;
}

const armed = (martial, stats) => ({ skills: { martial }, gear: { club: weapon({ damage: 2, ...stats }) } });
const victim = (elude, fields) => ({ skills: { elude, poise: elude }, threshold: 1, ...fields });
const DEVASTATING = { a: armed(2, { traits: ["devastating"] }), b: victim(1) };
const CASES = {
  "a Called Shot past armor": [
    "melee",
    { a: armed(1), b: victim(1, { threshold: 2, gear: { mail: MAIL } }) },
    { part: "leg1" },
  ],
  "Provoke's margin": ["provoke", { a: { skills: { guile: 1 } }, b: victim(1) }, { free: 2 }],
  "Threshold below 0": [
    "melee",
    { a: armed(1), b: { skills: { elude: 1 }, features: [bonus("threshold", -5)] } },
    { part: "arm1" },
  ],
  "fewer damage dice": ["melee", { a: armed(1, { traits: ["devastating"] }), b: victim(1) }, { mostDice: 2 }],
  "no defense": ["melee", { a: armed(2), b: victim(1, { conditions: { unconscious: 1 } }) }, { part: "head" }],
  "a weapon that Grabs": ["grab", { a: { ...armed(1, { traits: ["grab"] }), skills: { athletics: 1 } }, b: victim(1) }],
  "a chosen Strike Type": [
    "melee",
    {
      a: { ...armed(1, { otherStrikeTypes: ["stabbing"] }), features: [bonus("damage", 1, "stabbing")] },
      b: victim(1),
    },
    { strikeType: "stabbing" },
  ],
  "an Escape": ["escape", { a: { conditions: { restraint: 4, encumbered: 1 } } }],
  "a Rally": ["rally", { a: { spent: { ...fight().world.find("a").spent, resolve: 99 } } }],
  "no DL": ["grab", { a: { skills: { athletics: 1 } }, b: victim(2) }],
  "an object": ["melee", { a: armed(1), b: victim(1, { gear: { vase: {} } }) }, { object: "vase" }],
  "a Spell": [
    "ability",
    {
      a: { skills: { magic: 1 }, features: [ability({ counts: "spell", skill: "magic", dl: 6, damage: 2 })] },
      b: victim(1),
    },
    { with: "gift" },
  ],
};

/** For each house rule that changes odds, a case in which it does. */
const UNDER_RULES = {
  // Devastating too, which counts the same 12s.
  extraDice: ["melee", DEVASTATING, { free: -2 }],
  emptyPool: ["melee", { a: armed(1), b: victim(0) }, { part: "leg1" }],
  ties: ["melee", { a: armed(1), b: victim(1) }, { part: "torso" }],
  unarmedDamage: ["melee", { a: { size: -1, skills: { martial: 1 } }, b: victim(1, { size: -1 }) }],
  obstruction: ["melee", { a: armed(1, { extend: 1 }), b: victim(1, { size: -1, at: [2, 0] }), c: { at: [1, 0] } }],
  damageToSmaller: ["melee", { a: armed(1), b: victim(1, { size: -2, reduction: 3 }) }],
};

function check([action, cast, choices], rules) {
  const scene = fight(cast, { rules, order: null });
  const planned = oddsOf(scene.plan(action, choices));
  const counted = enumerate(scene.world, scene.intent(action, choices));
  for (const [figure, chance] of Object.entries(counted)) expect(planned[figure] ?? 0, figure).toBeCloseTo(chance, 10);
  return JSON.stringify(planned);
}

describe("odds match the resolver", () => {
  test.for(Object.keys(CASES))("%s", (name) => void check(CASES[name]));

  test.for(Object.keys(UNDER_RULES))("under each choice of %s", (rule) => {
    const odds = HOUSE_RULE_CHOICES[rule].map((choice) => check(UNDER_RULES[rule], { [rule]: choice }));
    expect(new Set(odds).size).toBe(odds.length);
  });
});

test("chances add up", () => {
  for (const extraDice of HOUSE_RULE_CHOICES.extraDice) {
    for (const pool of [-98, -1, 0, 1, 3, 30, 100]) {
      const all = chancesOf(pool, { extraDice, emptyPool: "lowest" }).reduce((total, { chance }) => total + chance, 0);
      expect(all).toBeCloseTo(1, 10);
    }
  }
});
