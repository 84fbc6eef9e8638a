import { expect, test } from "vitest";
import { fold, matcher } from "../src/apps/browser/spelling.ts";

const finds = (typed, text, where = "name") => matcher(typed)(where, fold(text));

test.each([
  ["EPEE", "Épée"],
  ["armour", "Plate Armor"],
  ["armou", "Plate Armor"],
  ["armor", "Plate Armour"],
  ["defence", "Defense"],
  ["demoralise", "Demoralize"],
  ["sabre", "Saber"],
  ["grey", "Gray Cloak"],
  ["chainmail", "Chain Mail"],
  ["chain-mail", "Chain Mail"],
  ["long sword", "Longsword"],
  ["battle-axes", "Battleaxe"],
  ["battle ax", "Battleaxe"],
  ["thieves tools", "Thieves’ Tools"],
  ["healer's kit", "Healers Kit"],
  ["daggers", "Dagger"],
  ["torches", "Torch"],
  ["wolves", "Wolf"],
  ["knife", "Knives"],
  ["knives", "Knife"],
  ["hooves", "Hoof"],
  ["feet", "Left foot"],
  ["bodies", "Body"],
  ["", "Anything"],
])("%j finds %j", (typed, name) => expect(finds(typed, name)).toBe(true));

test.each([
  ["hour", "Horse"],
  ["ropes", "Dropped Hat"],
  ["long bow", "Longsword"],
])("%j does not find %j", (typed, name) => expect(finds(typed, name)).toBe(false));

test("in prose, a word is found only from its start", () => {
  expect([finds("weakspots", "Aim at a weak spot.", "prose"), finds("arrows", "A narrow gap.", "prose")]).toEqual([
    true,
    false,
  ]);
});
