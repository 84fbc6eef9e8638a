import { expect, test } from "vitest";
import { along, CLUB, MAIL, weapon } from "./cast.js";
import { fight, once } from "./fight.js";

test("weapons that are made for an attack", () => {
  const b = { gear: { club: CLUB } };
  for (const trait of ["grab", "disarm", "trip", "reposition", "demoralize"]) {
    const bonus = (tool) => once(trait, { a: { gear: { club: CLUB, tool } }, b }).attack.modifier;
    const made = (grip) => weapon({ damage: 1, traits: [trait] }, { grip });
    expect([made(["arm2"]), made([]), weapon({}, { grip: [] })].map(bonus), trait).toEqual([1, 0, 0]);
  }
  expect(once("melee", { a: { gear: { whip: weapon({ traits: ["trip"] }) } } }).attack.modifier).toBe(0);
});

test("a weapon that Grabs", () => {
  const caught = () => {
    const pole = weapon({ traits: ["grab"], extend: 2 });
    const scene = fight({ a: { gear: { pole } }, b: { at: [3, 0] } }, { order: null });
    expect(scene.act("grab")).toMatchObject({ a: { holder: 1, encumbered: 0 }, b: { at: [2, 0], encumbered: 2 } });
    return scene;
  };
  expect(caught().try("melee", { with: "pole" }).refused).toBe("grab");
  expect(caught().act("grapple").b.encumbered).toBe(3);
  expect([along(3, 3), along(3, 4)].map((path) => caught().try("b advance", { path }).refused)).toEqual([
    false,
    "heldBack",
  ]);
  expect(caught().act("drop", { object: "pole" }).b.held).toBe(0);
  expect(caught().act("stow", { object: "pole" }).b.held).toBe(0);
});

test("several Strike Types", () => {
  const sword = weapon({ damage: 9, strikeType: "stabbing", otherStrikeTypes: ["chopping"] });
  const strike = (strikeType) => once("melee", { a: { gear: { sword } } }, { part: "leg1", strikeType });
  const rollsToSever = ({ rolls }) => rolls.some(({ purpose }) => purpose === "sever");
  expect([undefined, "stabbing", "chopping"].map(strike).map(rollsToSever)).toEqual([false, false, true]);
  expect(strike("mystical").refused).toBe("noSuchStrikeType");
});

test("armor takes time", () => {
  const cast = (worn) => ({ a: { gear: { mail: { ...MAIL, bulk: 3, worn } } }, b: { side: 0 } });
  const reasons = [false, true].map((worn) => fight(cast(worn)).plan("wear").refusal);
  expect(reasons).toMatchObject([12, 6].map((actions) => ({ kind: "forbidden", reason: { data: { actions } } })));
  const ways = ["wear", "drop", "grip", "give"];
  const tried = (setting) => ways.map((way) => once(way, cast(true), { object: "mail" }, setting).refused);
  expect([tried(), tried({ order: null })]).toEqual([ways.map(() => "off"), ways.map(() => false)]);
  expect(once("wear", { a: { gear: { cloak: { wearable: true } } } }).a.minor).toBe(2);
});

test("armor cannot be stripped from the fallen in an encounter", () => {
  const loot = (setting) =>
    once("pickUp", { b: { conditions: { unconscious: 1 }, gear: { mail: MAIL } } }, { object: "mail" }, setting);
  expect([loot().refused, loot({ order: null }).refused]).toEqual(["off", false]);
});
