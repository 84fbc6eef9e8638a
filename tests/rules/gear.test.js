import fc from "fast-check";
import { expect, test } from "vitest";
import { stat } from "../../src/rules/body/stats.ts";
import { weaponCalled } from "../../src/rules/body/wield.ts";
import { carryOut, undoing } from "../../src/rules/history/carry-out.ts";
import { deedOf } from "../../src/rules/history/deed.ts";
import { present } from "./arbitraries.js";
import { ARROWS, bonus, BOW, CLUB, KNIFE, MAIL, SHIELD, weapon } from "./cast.js";
import { fight, once } from "./fight.js";
import { SEEDS } from "./seeds.js";

const CALM = { order: null };
const gearIn = (fought, id) => fought.world.find(id).gear;
const pilesIn = (fought) => present(fought.world.all()).filter(({ kind }) => kind === "pile");
const gripsIn = (fought) => Object.values(gearIn(fought, "a")).map(({ quantity, grip }) => [quantity, ...grip]);

const carry = (fought, deeds) =>
  fought.set({ creatures: carryOut(fought.world, deeds, fought.inputs().newId).draft.all() });

test("gear keeps its id as it changes hands", () => {
  const fought = fight({ a: { gear: { club: CLUB } }, b: { side: 0 } }, CALM);
  fought.act("drop");
  fought.act("pickUp", { target: pilesIn(fought)[0].id });
  fought.act("give");
  expect(Object.keys(gearIn(fought, "b"))).toEqual(["club"]);
  fought.act("steal");
  expect(Object.keys(gearIn(fought, "a"))).toEqual(["club"]);

  const twins = fight({ a: { gear: { gem: { name: "Ruby" } } }, b: { side: 0, gear: { gem: { name: "Opal" } } } });
  expect(twins.act("give").b.gear).toEqual(["1 Opal", "1 Ruby"]);
});

test("gear that comes back does not join another thing that has its id by now", () => {
  const bearing = (name) => ({ side: 0, at: [0, 0], gear: { gem: { name } } });
  const fought = fight({ a: bearing("Ruby"), b: { side: 0 }, c: bearing("Opal") }, CALM);
  const gift = deedOf(fought.act("give").exchange);
  fought.act("c give a");
  expect(carry(fought, undoing([gift])).look()).toMatchObject({ a: { gear: ["1 Opal", "1 Ruby"] }, b: { gear: [] } });
  expect(carry(fought, [gift]).look()).toMatchObject({ a: { gear: ["1 Opal"] }, b: { gear: ["1 Ruby"] } });
});

test("a stored item's picture, price, flags and effects keep it out of a stack", () => {
  const plain = { img: "gem.svg", system: { price: 5 }, flags: { a: 1, b: 2 }, effects: [{ _id: "x", name: "Glow" }] };
  const given = (stored) =>
    once("give", { a: { gear: { gem: { stored } } }, b: { side: 0, gear: { gem: { stored: plain } } } }).b.gear;
  const others = [{ img: "b.svg" }, { system: { price: 500 } }, { flags: { a: 1, b: 2, stored: 1 } }, { effects: [] }];
  for (const other of others) expect(given({ ...plain, ...other })).toEqual(["1 gem", "1 gem"]);
  const filedElsewhere = {
    ...plain,
    ...{ _id: "other", sort: 7, _stats: { modifiedTime: 1 }, system: { price: 5, quantity: 9, grip: ["arm1"] } },
    ...{ flags: { b: 2, a: 1 }, effects: [{ _id: "y", name: "Glow" }] },
  };
  expect(given(filedElsewhere)).toEqual(["2 gem"]);
});

test("two of a stack, one in each hand", () => {
  const fought = fight({ a: { gear: { knife: { ...KNIFE, quantity: 3 } } } }, CALM);
  fought.act("grip", { object: "knife" });
  expect(gripsIn(fought)).toEqual([
    [2, "arm1"],
    [1, "arm2"],
  ]);
  const second = Object.keys(gearIn(fought, "a"))[1];
  fought.act("stow", { object: "knife" });
  expect(weaponCalled(fought.world.find("a"), "knife", "knife").id).toBe(second);
  fought.act("stow", { object: second });
  expect([Object.keys(gearIn(fought, "a")), gripsIn(fought)]).toEqual([["knife"], [[3]]]);
  fought.act("grip", { limbs: ["arm1"] });
  fought.act("grip", { limbs: ["arm1", "arm2"] });
  expect(gripsIn(fought)).toEqual([[3, "arm1", "arm2"]]);
});

test("only the piece that shoots is unloaded", () => {
  const fought = fight({ a: { gear: { bow: { ...BOW, quantity: 2 }, arrows: ARROWS } } });
  fought.act("ranged");
  const bows = Object.values(gearIn(fought, "a")).filter(({ weapon }) => weapon);
  expect(bows.map(({ id, quantity, weapon }) => [id === "bow", quantity, weapon.unloaded])).toEqual([
    [true, 1, 1],
    [false, 1, 0],
  ]);
});

test("a weapon for two hands takes both, or says that one will not do", () => {
  const bow = weapon({ ...BOW.weapon, limbs: 2 }, { grip: [] });
  const fought = fight({ a: { gear: { bow } } });
  expect([fought.act("grip").notes, gripsIn(fought)]).toEqual([["grips"], [[1, "arm1", "arm2"]]]);
  expect(once("grip", { a: { gear: { bow, shield: SHIELD } } }).notes).toEqual(["grips", "gripsTooFew"]);
});

test("ammunition is chosen", () => {
  const bonuses = [...bonus("attack", 2).bonuses, ...bonus("damage", 1).bonuses];
  const cast = { a: { gear: { bow: BOW, keen: { ...ARROWS, bonuses }, arrows: ARROWS } }, b: { at: [2, 0] } };
  const shot = (choices) => {
    const { attack, damage, piles } = once("ranged", cast, choices);
    return [attack.modifier, damage.dice, ...piles[0].gear];
  };
  expect([shot(), shot({ ammunition: "keen" })]).toEqual([
    [0, 4, "1 arrows"],
    [2, 5, "1 keen"],
  ]);
  expect(once("ranged", cast, { ammunition: "spent" }).refused).toBe("ammunitionGone");
  expect(once("melee", { a: cast.a }, { with: "leg1", ammunition: "keen" }).attack.modifier).toBe(0);
});

test("bonuses count only from things in use", () => {
  const { bonuses } = bonus("movement", 1);
  const helps = (gear) => stat(fight({ a: { gear: { it: { ...gear, bonuses } } } }).world.find("a"), "movement") > 5;
  expect([{}, MAIL, CLUB, SHIELD].map(helps)).toEqual([true, true, true, true]);
  const idle = [
    ...[{}, MAIL, CLUB].map((gear) => ({ ...gear, quantity: 0 })),
    ...[ARROWS, { ...MAIL, worn: false, grip: ["arm1"] }, { ...CLUB, grip: [] }, weapon({ limbs: 2 })],
  ];
  expect(idle.filter(helps)).toEqual([]);
});

test("a stack that has run out is neither wielded nor worn", () => {
  const fought = fight({ a: { gear: { club: { ...CLUB, quantity: 0 }, mail: { ...MAIL, quantity: 0 } } } });
  expect(stat(fought.world.find("a"), "reduction")).toBe(0);
  expect(fought.plan("melee", { with: "club" }).refusal.kind).toBe("impossible");
});

const PLATE = { ...MAIL, armor: { reduction: 5, covers: ["torso", "leg"] } };

test("one piece of armor to a part", () => {
  const helmet = { ...MAIL, worn: false, armor: { reduction: 1, covers: ["head"] } };
  const gear = { mail: MAIL, plate: { ...PLATE, worn: false }, helmet };
  const wearing = (object) => once("wear", { a: { gear } }, { object }, { order: null }).refused;
  expect(["plate", "helmet", "mail"].map(wearing)).toEqual(["armorOverArmor", false, false]);

  const byHand = fight({ a: { gear: { mail: MAIL, plate: PLATE } } });
  expect(stat(byHand.world.find("a"), "reduction")).toBe(5);
  expect([byHand.act("tidy").notes, gearIn(byHand, "a").mail.worn]).toEqual([["comesOff"], false]);
});

test("torso gear comes off another torso", () => {
  const fought = fight({ a: { torso: "long", gear: { mail: { ...MAIL, fits: "standard" } } } });
  expect([fought.act("tidy").notes, gearIn(fought, "a").mail.worn]).toEqual([["comesOff"], false]);
});

test("gear is dropped underfoot or in the next space", () => {
  const dropped = (space) => {
    const fought = fight({ a: { gear: { club: CLUB } } });
    return fought.try("drop", { space }).refused || pilesIn(fought)[0].place.at;
  };
  expect([undefined, [0, 1], [0, 2]].map(dropped)).toEqual([[0, 0], [0, 1], "dropTooFar"]);
});

test("hidden piles", () => {
  const cast = {
    a: { gear: { club: CLUB } },
    b: { at: [0, 0], hidden: true, gear: { gem: {} } },
    c: { gear: { rope: {} } },
  };
  const fought = fight(cast, CALM);
  const piles = () => pilesIn(fought).map(({ hidden, gear }) => [hidden, ...Object.keys(gear)]);
  for (const words of ["b drop", "a drop", "c drop", "a gather", "b retrieve"]) fought.act(words);
  expect(piles()).toEqual([
    [true, "gem"],
    [false, "club", "rope"],
  ]);
  const { exchange } = fought.act("b pickUp", { target: pilesIn(fought)[0].id });
  carry(fought.set({ creatures: present(fought.world.all()) }), undoing([deedOf(exchange)]));
  expect(piles()).toContainEqual([true, "gem"]);
});

/** Things of few names and ids, so that unlike ones often meet. `stored.flags.maker` is all that tells some apart. */
const thing = fc
  .record({
    kind: fc.constantFrom({}, { ...KNIFE, grip: [] }, { ...BOW, grip: [] }, ARROWS, { ...MAIL, worn: false }),
    name: fc.constantFrom("Gem", "Gem", "Relic"),
    quantity: fc.integer({ min: 1, max: 3 }),
    maker: fc.constantFrom("elves", "dwarves"),
    effects: fc.constantFrom([], [], [{ name: "Glow" }]),
  })
  .map(({ kind, name, quantity, maker, effects }) => ({
    ...kind,
    name,
    quantity,
    stored: { flags: { maker }, effects },
  }));

const bearer = fc
  .dictionary(fc.constantFrom("one", "two", "three"), thing, { minKeys: 1 })
  .map((gear) => ({ gear, side: 0, grit: 999, at: [0, 0] }));

const HANDLING = ["drop", "give", "pickUp", "steal", "grip", "grip", "disarm", "ranged", "stow", "wear", "reload"];

const handling = fc.record({
  action: fc.noBias(fc.constantFrom(...HANDLING, "retrieve", "gather")),
  ...{ by: fc.constantFrom("a", "b"), target: fc.noBias(fc.nat()), object: fc.noBias(fc.nat()) },
  amount: fc.constantFrom(undefined, 1),
});

/** The number of pieces of each thing there is, whoever has them and however they are kept. */
function inventoryOf(creatures) {
  const pieces = {};
  for (const { name, weapon, armor, ammunition, stored, quantity } of creatures.flatMap(({ gear }) =>
    Object.values(gear),
  )) {
    const key = JSON.stringify([name, weapon?.range, armor, ammunition, stored]);
    pieces[key] = (pieces[key] ?? 0) + quantity;
  }
  return pieces;
}

test("no item's data or quantity is lost as it changes hands", { timeout: SEEDS.length * 60_000 }, () => {
  const taken = new Set();
  const run = (a, b, onMap, moves) => {
    const fought = fight({ a, b }, { ...CALM, ...(!onMap && { board: null }) });
    const inventory = inventoryOf(fought.world.all());
    for (const { action, by, amount, ...picks } of moves) {
      const before = fought.world;
      const others = present(before.all()).filter(({ id }) => id !== by || action === "pickUp");
      const target = others[picks.target % others.length];
      const ids = Object.keys((["pickUp", "steal", "disarm"].includes(action) ? target : before.find(by)).gear);
      const object = action === "ranged" ? undefined : ids[picks.object % ids.length];
      const { exchange } = fought.try(`${by} ${action} ${target.id}`, { object, amount });
      if (!exchange) continue;
      taken.add(action);
      expect(inventoryOf(fought.world.all())).toEqual(inventory);
      // An item that keeps its id is updated in place, which would leave its old flags and effects.
      for (const { id, gear } of exchange.changed.values()) {
        const kept = Object.values(before.find(id)?.gear ?? {}).filter((piece) => piece.id in gear);
        for (const piece of kept) expect(gear[piece.id].stored).toEqual(piece.stored);
      }
    }
  };
  const moves = fc.array(handling, { minLength: 30, maxLength: 30 });
  for (const seed of SEEDS) fc.assert(fc.property(bearer, bearer, fc.boolean(), moves, run), { seed, numRuns: 40 });
  expect([...taken]).toEqual(expect.arrayContaining(["drop", "give", "pickUp", "steal", "disarm", "retrieve"]));
});
