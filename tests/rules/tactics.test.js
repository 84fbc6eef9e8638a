import { expect, test } from "vitest";
import { along, AXE, bonus, CLUB, KNIFE, MAIL, weapon } from "./cast.js";
import { fight, once } from "./fight.js";

const CLUBBER = { gear: { club: CLUB } };
const aim = (part, b, choices, a = CLUBBER) => once("melee", { a, b }, { part, ...choices });
const SURE = { attack: 12, defense: 1 };

test("Attacking a Space", () => {
  const hit = (horizontal) => once("attackSpace", { a: { size: -1 } }, { space: [0, 1], horizontal });
  expect(hit(false)).toMatchObject({
    attack: { modifier: 1 },
    defense: undefined,
    damage: { dice: 1 },
    rolls: [{ dl: 3 }],
  });
  expect(hit(true).attack.modifier).toBe(-2);
  expect(once("attackSpace", {}, { space: [3, 0] }).refused).toBe("outOfReach");
});

function blindly(rolls, { dice, ...choices } = {}) {
  const cast = { c: { at: [1, 0] } };
  return once("attackBlind", cast, { space: [1, 0], ...choices, dice: { blind: () => rolls.shift(), ...dice } });
}
const attacked = (...given) =>
  blindly(...given)
    .rolls.map(({ target }) => target)
    .join();

test("Attacking Blind", () => {
  const MISS = { dice: { attack: 1 } };
  expect(
    blindly([
      [1, 2, 3],
      [4, 5, 6],
    ]),
  ).toMatchObject({ rolls: [], a: { major: 0 } });
  expect(
    attacked([
      [1, 2, 3],
      [4, 5, 4],
    ]),
  ).toBe("c");
  expect(
    attacked([
      [2, 2, 12],
      [4, 5, 4],
    ]),
  ).toBe("c");
  expect(
    attacked(
      [
        [2, 2, 12],
        [4, 5, 4],
      ],
      MISS,
    ),
  ).toBe("c,b");
  expect(
    attacked(
      [
        [4, 4, 6],
        [4, 5, 4],
      ],
      MISS,
    ),
  ).toBe("b,c");
  const chances = [1, 9];
  expect(
    attacked(
      [
        [4, 4, 5],
        [4, 5, 4],
      ],
      { dice: { chance: () => [chances.shift()] } },
    ),
  ).toBe("c");
  const counts = [];
  const blind = ({ count }) => (counts.push(count), [1]);
  blindly([], { blindDice: [{ of: "c", dice: 5 }], dice: { blind } });
  expect(counts).toEqual([3, 5]);
  expect(once("attackBlind", { a: { gear: { knife: KNIFE } } }, { via: "ranged", space: [0, 3] }).ground.knife).toEqual(
    [0, 4],
  );
});

test("declaring a Called Shot", () => {
  const scene = fight({ a: { features: [bonus("major", 1)] } });
  expect(scene.act("calledShot").a.minor).toBe(2);
  expect(scene.act("melee", { part: "leg1" })).toMatchObject({ attack: { modifier: -1 }, a: { minor: 2 } });
  expect(scene.act("melee").attack.modifier).toBe(0);
  scene.act("calledShot");
  scene.turn("a");
  expect(scene.act("melee").attack.modifier).toBe(0);
  expect(scene.act("melee", { part: "leg1" })).toMatchObject({ attack: { modifier: -1 }, a: { minor: 2 } });
});

test("Called Shot margins", () => {
  for (const [part, margin] of Object.entries({ torso: 2, leg1: 3, arm1: 4, stomach: 4, head: 5, eye1: 9, ear2: 9 })) {
    const wounded = (attack) => aim(part, {}, { dice: { attack, defense: 1 } }).b.wounds[part];
    expect([wounded(margin + 2), wounded(Math.max(4, margin + 1))], part).toEqual([2, margin === 2 ? 2 : 0]);
  }
  expect(aim("torso", {}, { dice: { attack: 7 } }).b).toMatchObject({ grit: 8, wounded: 0 });
  expect(aim("arm1", { parts: { arm1: { severed: true } } }).refused).toBe("noSuchPart");
});

test("Called Shot Threshold", () => {
  expect(aim("leg1", { threshold: 5 }).b.wounds.leg1).toBe(2);
  expect(aim("leg1", { features: [bonus("threshold", -6)] })).toMatchObject({
    damage: { dice: 8 },
    b: { wounds: { leg1: 8 } },
  });
});

test("Trauma for Wounded", () => {
  expect(aim("leg1", {}, { trauma: true }).b).toMatchObject({ trauma: 4, wounded: 0 });
  expect(aim("head", { threshold: 3 }, { trauma: true }).b).toMatchObject({ trauma: 0, wounded: 1 });
});

test("armor and weak spots", () => {
  const b = { gear: { mail: MAIL } };
  const needs = (part, choices) => aim(part, b, choices).damage.needs;
  expect([needs(), needs("arm1"), needs("leg1"), needs("head")]).toEqual([6, 6, 3, 6]);
  expect([11, 10].map((attack) => needs("arm1", { weakSpot: "mail", dice: { attack, defense: 1 } }))).toEqual([3, 6]);
  expect(aim("leg1", b, { weakSpot: "mail" }).refused).toBe("noWeakSpot");
});

test("severing", () => {
  const chop = (sever, a = { gear: { axe: AXE } }) =>
    aim("leg1", { parts: { leg1: { wounded: 1 } } }, { dice: { ...SURE, sever } }, a);
  expect(chop([12, 12, 1, 1, 1])).toMatchObject({
    rolls: [{}, { dl: 13, roll: { pool: 5 } }],
    b: { severed: { leg1: true } },
  });
  expect(chop([12, 11, 11, 11, 11]).b.severed.leg1).toBe(false);
  expect(chop(12, CLUBBER).rolls).toHaveLength(1);
  expect(once("melee", { a: { gear: { axe: AXE } } }, { dice: { sever: 12 } }).rolls).toHaveLength(1);
});

test("Dashing Plunge", () => {
  const scene = fight({ b: { at: [3, 0] }, c: { at: [2, 1] } });
  scene.act("dash");
  scene.act("advance", { path: along(1, 1) });
  expect(scene.try("plunge").refused).toBe("notDashed");
  expect(scene.act("advance", { path: along(2, 2) }).prompts).toEqual(["plunge"]);
  expect(scene.try("a plunge c").refused).toBe("notAhead");
  expect(scene.try("plunge", { via: "ranged" }).refused).toBe("badTactic");
  expect(scene.act("plunge", { via: "impede" })).toMatchObject({ attack: { modifier: 1 }, a: { minor: 2 } });
  expect(scene.world.find("a").turn.moving).toBe(false);
  scene.act("advance", {
    path: [
      [1, 0],
      [2, 0],
    ],
  });
  expect(scene.try("plunge").refused).toBe("plungedAlready");
  scene.turn("b");
  expect(scene.act("b melee a").defense.modifier).toBe(-1);
  scene.turn("c");
  expect(scene.act("c provoke a").defense.modifier).toBe(0);
  scene.turn("b");
  expect(scene.act("b melee a").defense.modifier).toBe(0);
});

test("Diversion", () => {
  const bonusAfter = (action) => {
    const scene = fight();
    if (action) expect(scene.act(action).prompts).toEqual(["diversion"]);
    return scene.act("diversion").attack.modifier;
  };
  expect([undefined, "rapidStrike", "melee"].map(bonusAfter)).toEqual([0, 2, 2]);
  expect(once("diversion", { a: { turn: { lastCost: "minor" } } }).attack.modifier).toBe(1);
  const { rolls, ...after } = once("diversion", { c: {} }, { targets: ["b", "c"], expecting: ["c"] });
  expect(rolls.map(({ roll, defense }) => [roll.key, defense.total])).toEqual([
    [rolls[0].roll.key, 5],
    [rolls[0].roll.key, 11],
  ]);
  expect(after).toMatchObject({ a: { minor: 2 }, b: { focused: 1 }, c: { focused: 0 } });
  const later = fight();
  later.act("melee");
  later.turn("b");
  expect(later.act("diversion").attack.modifier).toBe(0);
});

test("Focus", () => {
  const diverted = (choices) => {
    const scene = fight({ c: {} });
    scene.act("diversion", choices);
    return scene;
  };
  const dice = (scene) => ["a", "c"].map((id) => scene.try(`${id} melee`, { overrule: true }).defense.dice);
  expect([dice(diverted()), dice(diverted({ space: [4, 0] }))]).toEqual([
    [2, 1],
    [1, 1],
  ]);
  const scene = diverted();
  expect(scene.try("b ceaseFocus").refused).toBe("focusLocked");
  scene.turn("b");
  expect(scene.act("b ceaseFocus").b).toMatchObject({ focused: 0, minor: 3 });
});

test("Provoke and Demoralize", () => {
  for (const [action, emotion] of [
    ["provoke", "anger"],
    ["demoralize", "fear"],
  ]) {
    const tier = ([attack, defense]) => once(action, { b: { at: [9, 0] } }, { dice: { attack, defense } }).b[emotion];
    expect(
      [
        [10, 5],
        [11, 5],
        [12, 1],
      ].map(tier),
    ).toEqual([2, 3, 4]);
    expect(once(action, {}, { senses: false }).refused).toBe("cannotSense");
    const scene = fight({ b: { conditions: { [emotion]: 2 } } });
    expect(scene.act(action).damage.needs).toBe(5);
    expect(scene.world.find("b").concerns[emotion]).toBe("a");
  }
});

test("Rapid Strike", () => {
  const gear = { club: CLUB, dagger: weapon({ traits: ["lightweight"] }, { grip: ["arm2"] }) };
  const scene = fight({
    a: { gear, skills: { martial: 6, athletics: 6, nimble: 6, zeal: 8 } },
    b: { at: [0, 0], grit: 30 },
    c: { at: [1, 0] },
  });
  scene.act("rapidStrike", { amount: 3 });
  expect(scene.act("melee", { with: "dagger" })).toMatchObject({
    attack: { dice: 3 },
    damage: { dice: 3 },
    a: { minor: 5 },
  });
  expect(scene.act("melee", { with: "leg1" }).attack.dice).toBe(2);
  expect(scene.try("melee", { with: "foot1" }).refused).toBe("rapidUsed");
  expect(scene.try("provoke").refused).toBe("cannotPay");
  expect(scene.act("impede", { with: "club" })).toMatchObject({ attack: { dice: 2 }, damage: { dice: 1 } });
  expect(scene.try("melee", { with: "leg2" }).refused).toBe("cannotPay");
  scene.turn("b");
  expect(scene.act("b melee c", { answers: ["a hinderAttack b"] }).rolls[0].roll.pool).toBe(3);
  scene.turn("a");
  expect(scene.act("melee", { with: "club" })).toMatchObject({ attack: { dice: 6 }, damage: { dice: 4 } });
});

test("a second Major Action still attacks during a Rapid Strike", () => {
  const scene = fight({ a: { features: [bonus("major", 1), bonus("minor", -3)] } });
  scene.act("rapidStrike");
  expect(scene.act("melee")).toMatchObject({ attack: { dice: 0 }, a: { major: 0 } });
});

test("Steal", () => {
  const b = { size: 4, gear: { key: {}, purse: { secured: true }, club: CLUB, mail: MAIL } };
  const steal = (object, a) => once("steal", { a, b }, { object });
  expect(steal("key", { features: [bonus("manipulate", 2)] })).toMatchObject({
    attack: { modifier: 2 },
    a: { gear: ["1 key"], freeLimbs: 2 },
  });
  for (const object of ["purse", "club", "mail"]) expect(steal(object).refused).toBe("nothingUnsecured");
  expect(steal("key", { at: [-1, 0] }).refused).toBe("outOfReach");
});
