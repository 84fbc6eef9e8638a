import { describe, expect, test } from "vitest";
import { ownPoolsOf } from "../../src/rules/abilities/own-pools.ts";
import { power } from "./cast.js";
import { fight } from "./fight.js";

const GIFT = { with: "gift" };
const CALM = { order: null };
const NEAR = { kind: "creatures", range: "5" };
const having = (feature, cast = {}, setting) =>
  fight({ ...cast, a: { ...cast.a, features: [feature].flat() } }, setting);

describe("prices", () => {
  test("a Pool of its own is spent by choice, runs out, and refills", () => {
    const clause = {
      prices: [{ pool: "own", amount: "3", upTo: true }],
      aim: NEAR,
      effects: [{ kind: "heal", amount: "2*paid" }],
    };
    const scene = having(
      power("trick", clause, { pool: { size: "4", refill: "shortRest" } }),
      { b: { grit: 1 } },
      CALM,
    );
    expect([scene.act("ability", GIFT).b.grit, scene.try("ability", { ...GIFT, paid: 2 }).refused]).toEqual([
      7,
      "badNumber",
    ]);
    expect([scene.act("ability", GIFT).b.grit, scene.try("ability", GIFT).refused]).toEqual([9, "cannotPay"]);
    scene.act("rest", { long: false });
    expect(ownPoolsOf(scene.world.find("a"))).toMatchObject([{ left: 4 }]);
  });

  test("a cooldown counts its user's turns", () => {
    const scene = having(power("trick", { cooldown: "2" }));
    const tried = () => scene.try("ability", GIFT).refused;
    expect([tried(), tried(), (scene.turn("a"), tried()), (scene.turn("a"), tried())]).toEqual([
      false,
      "coolingDown",
      "coolingDown",
      false,
    ]);
  });

  test("a cooldown bars nothing outside an encounter, where no rounds are counted", () => {
    const scene = having(power("trick", { cooldown: "2" }), {}, CALM);
    expect([1, 2].map(() => scene.try("ability", GIFT).refused)).toEqual([false, false]);
  });

  test("two prices from one Pool add up", () => {
    const prices = ["own", "Wrath"].map((pool) => ({ pool, amount: "2" }));
    const tried = (size) => having(power("trick", { prices }, { pool: { name: "Wrath", size } })).try("ability", GIFT);
    expect([tried("3").refused, tried("4").refused]).toEqual(["cannotPay", false]);
  });

  const stones = (more, spent) => {
    const { ability } = power("aspect", [], { pool: { size: "1", paysFor: ["spell"] }, spent });
    return having(power("spell", {}), { a: { gear: { stone: { quantity: 2, ability, ...more } } } }, CALM);
  };

  test("each stone of a stack pays for a Spell", () => {
    const scene = stones();
    expect([1, 2, 3].map(() => scene.act("ability", GIFT).a.energy)).toEqual([12, 12, 11]);
  });

  test("a stone that was dropped pays for nothing", () => {
    expect(stones({ dropped: true }).act("ability", GIFT).a.energy).toBe(11);
  });

  test("a rest refills all the stones of a stack", () => {
    const scene = stones({}, 1);
    expect(scene.act("rest", { long: true }).a.gear).toEqual(["2 stone"]);
    expect(ownPoolsOf(scene.world.find("a"))).toMatchObject([{ left: 1 }]);
  });

  test("a potion is used up, and a wand of a stack keeps its own charges", () => {
    const gear = (price, more) => ({
      quantity: 2,
      ability: power("trick", { prices: [{ pool: price }], effects: [{ kind: "heal" }] }, more).ability,
    });
    const scene = fight({
      a: { grit: 1, gear: { potion: gear("pieces"), wand: gear("own", { pool: { size: "3" } }) } },
    });
    scene.act("ability", { with: "potion" });
    expect(scene.act("ability", { with: "wand" }).a).toMatchObject({ grit: 7, gear: ["1 potion", "1 wand", "1 wand"] });
    expect(ownPoolsOf(scene.world.find("a")).map(({ left }) => left)).toEqual([2, 3]);
  });
});
