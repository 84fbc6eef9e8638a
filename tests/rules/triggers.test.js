import { describe, expect, test } from "vitest";
import { resolveAttempt } from "../../src/rules/history/attempt.ts";
import { carryOut, undoing } from "../../src/rules/history/carry-out.ts";
import { rewind, saveStates } from "../../src/rules/history/checkpoint.ts";
import { deedOf } from "../../src/rules/history/deed.ts";
import { factsOf, worldFrom } from "../../src/rules/history/facts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { CLUB, power } from "./cast.js";
import { fight } from "./fight.js";

const OTHER = { kind: "other" };
const NOW = { unit: "thisAction" };
const bonus = (to, amount) => ({ kind: "bonus", to, amount });
const owner = (feature, habit = "ask", more) => ({ features: [feature], habits: { response: habit }, ...more });

const PARRY = power("response", {
  when: { kind: "defending" },
  prices: [{ pool: "resolve" }],
  effects: [bonus("defense", "6")],
  lasts: NOW,
});
const THORNS = power("aspect", {
  when: { kind: "injured" },
  aim: OTHER,
  effects: [{ kind: "damage", amount: "injury" }],
});

describe("a Response", () => {
  test("is offered with its cost, changes the roll, and leaves nothing behind", () => {
    const scene = fight({ b: owner(PARRY) });
    expect(scene.act("melee", { respond: true })).toMatchObject({ b: { grit: 12, minor: 2, resolve: 11 } });
    expect(scene.asked).toMatchObject([{ by: "b", response: { name: "Gift" } }]);
    expect(scene.world.find("b").effects).toEqual([]);
  });

  test("follows its habit, the ability's first, and is not offered to one who cannot pay", () => {
    const played = (b) => {
      const scene = fight({ b });
      return [scene.act("melee").rolls[0].success, scene.asked.length];
    };
    const eager = { ...PARRY, ability: { ...PARRY.ability, habit: "always" } };
    const cases = [owner(PARRY), owner(PARRY, "always"), owner(PARRY, "never"), owner(eager, "never")];
    expect(cases.map(played)).toEqual([
      [true, 1],
      [false, 0],
      [true, 0],
      [false, 0],
    ]);
    expect(played(owner(PARRY, "ask", { conditions: { unconscious: 1 } }))).toEqual([true, 0]);
  });

  test("can depend on the dice, and count for the damage that follows", () => {
    const onlyIf = [{ kind: "tagged", tags: ["doubles"] }];
    const feature = power("response", {
      when: { kind: "defended" },
      onlyIf,
      effects: [bonus("reduction", "6")],
      lasts: NOW,
    });
    const grit = (defense) =>
      fight({ a: { gear: { club: CLUB } }, b: owner(feature, "always") }).act("melee", { dice: { defense } }).b.grit;
    expect([grit([4, 4]), grit([4, 3])]).toEqual([12, 8]);
  });

  test("can make an onlooker's foe reroll, within its range", () => {
    const when = { kind: "rolled", whose: "another", within: "2" };
    const feature = power("response", {
      when,
      onlyIf: [{ kind: "tagged", tags: ["attack"] }],
      aim: { kind: "subject" },
      effects: [{ kind: "reroll" }],
    });
    const attack = ({ key, count }) => Array(count).fill(key.endsWith("again") ? 2 : 10);
    const hits = (at) =>
      fight({ c: owner(feature, "always", { at }) }).act("melee", { dice: { attack, c: { attack } } }).rolls[0].success;
    expect([hits([2, 0]), hits([3, 0])]).toEqual([false, true]);
  });

  test("can be another action, at dice of its own", () => {
    const feature = power("response", {
      when: { kind: "hits" },
      roll: { kind: "asAction", action: "disarm", dice: "5" },
      aim: OTHER,
    });
    const { rolls, b, a } = fight({ a: owner(feature, "always"), b: { gear: { club: CLUB } } }).act("melee");
    expect([rolls[1].roll.pool, b.gear, a.minor]).toEqual([5, [], 2]);
  });

  test("with an open price is paid as its owner chooses, within bounds", () => {
    const clause = {
      when: { kind: "defending" },
      prices: [{ amount: "4", upTo: true }],
      effects: [bonus("defense", "paid")],
      lasts: NOW,
    };
    const paying = (respond) => {
      const { b, defense } = fight({ b: owner(power("response", clause)) }).act("melee", { respond });
      return [b.energy, defense.total];
    };
    expect([2, 9].map(paying)).toEqual([
      [10, 7],
      [8, 9],
    ]);
  });

  test("keeps what it gives for one action while another effect ends", () => {
    const brace = power("response", { when: { kind: "isHit" }, effects: [bonus("reduction", "4")], lasts: NOW });
    const shed = power(
      "aspect",
      { when: { kind: "isHit" }, effects: [{ kind: "cure", condition: "weak" }] },
      { id: "shed" },
    );
    const scene = fight({ a: { gear: { club: CLUB } }, b: { ...owner(brace, "always"), features: [brace, shed] } });
    scene.act("b condition", { condition: "weak", rounds: 3 });
    expect(scene.act("melee")).toMatchObject({ damage: { needs: 7 }, b: { weak: 0 } });
  });

  test("is not asked of a hidden onlooker, nor of an onlooker about a hidden target", () => {
    const asked = (b, c) => {
      const scene = fight({ b, c: owner(power("response", { when: { kind: "hits", whose: "another" } }), "ask", c) });
      scene.act("melee");
      return scene.asked.length;
    };
    expect([asked({}), asked({ hidden: true }), asked({}, { hidden: true })]).toEqual([1, 0, 0]);
  });

  test("is asked of a hidden creature that is aimed at, but not of one that an area catches", () => {
    const asked = (aim, hidden) => {
      const blast = power("spell", { roll: { kind: "roll", against: "elude" }, aim, effects: [{ kind: "damage" }] });
      const scene = fight({ a: owner(blast), b: owner(PARRY, "ask", { hidden }) });
      scene.act("ability", { with: "gift" });
      return scene.asked.length;
    };
    const [one, burst] = [{ kind: "creatures" }, { kind: "burst" }];
    expect([asked(one, true), asked(burst, false), asked(burst, true)]).toEqual([1, 1, 0]);
  });

  test("does not tell an onlooker of a hidden creature", () => {
    const feature = power("response", { when: { kind: "acts", whose: "another" } });
    const asked = (hidden) => {
      const scene = fight({ a: { hidden }, c: owner(feature) });
      scene.act("dash");
      return scene.asked.length;
    };
    expect([asked(false), asked(true)]).toEqual([1, 0]);
  });
});

test("a Stance's triggers work only while it is kept, and spend its Pool on damage", () => {
  const fury = power(
    "stance",
    {
      when: { kind: "dealingDamage" },
      prices: [{ pool: "own", amount: "2", upTo: true }],
      effects: [bonus("damage", "paid")],
      lasts: NOW,
    },
    { pool: { size: "3" } },
  );
  const scene = fight({ a: owner(fury, "always", { gear: { club: CLUB } }), b: { grit: 12 } }, { order: null });
  const dice = () => scene.act("melee", { dice: { damage: 1 } }).damage.dice;
  expect([dice(), (scene.act("ability", { with: "gift" }), dice()), dice(), dice()]).toEqual([4, 6, 5, 4]);
});

test("a weapon's ability counts only for blows with that weapon", () => {
  const { ability } = power("aspect", [
    { when: { kind: "hits" }, aim: OTHER, effects: [{ kind: "inflict", condition: "slow" }] },
    { when: { kind: "always" }, effects: [bonus("attack", "1")] },
  ]);
  const struck = (weapon) => {
    const { b, attack } = fight({ a: { gear: { club: { ...CLUB, ability } } } }).act("melee", { with: weapon });
    return [b.slow, attack.modifier];
  };
  expect(["club", "arm2"].map(struck)).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test("a bonus whose Tier rises before a roll counts at its new Tier", () => {
  const lasts = { unit: "untilEnded", name: "Zeal", tiers: "1" };
  const feature = power("aspect", { when: { kind: "attacking" }, effects: [bonus("attack", "tier")], lasts });
  const scene = fight({ a: owner(feature) }, { order: null });
  expect([1, 2].map(() => scene.act("melee").attack.modifier)).toEqual([1, 2]);
});

test("Continuing damage repeats as its victim's turn starts, with its maker's numbers", () => {
  const acid = power(
    "trick",
    [
      { aim: { kind: "creatures" }, lasts: { amount: "2" } },
      { during: true, when: { kind: "turnStarts" }, effects: [{ kind: "damage", amount: "TT + magic", type: "body" }] },
    ],
    { trained: 1 },
  );
  const scene = fight({ a: owner(acid), b: { skills: { magic: 9 } } });
  const start = scene.act("ability", { with: "gift" }).b.grit;
  expect([1, 2, 3].map(() => start - scene.turn("b", { b: { damage: 8 } }).b.grit)).toEqual([3, 6, 6]);
});

describe("triggers that feed each other", () => {
  test("end where one would set itself off", () => {
    const { notes } = fight({ a: owner(THORNS), b: owner(THORNS) }).act("melee");
    expect(notes.filter((note) => note === "setOff")).toHaveLength(2);
  });

  test("end at the limit, and say so", () => {
    const echo = power("aspect", { when: { kind: "rolled", whose: "anyone" }, roll: { kind: "roll" } });
    const { notes } = fight(Object.fromEntries([..."abcdefg"].map((id) => [id, owner(echo)]))).act("melee");
    expect(["setOff", "triggerLimit"].map((key) => notes.filter((note) => note === key).length)).toEqual([
      LIMITS.triggers,
      1,
    ]);
  });
});

describe("in the past", () => {
  const WARD = power(
    "response",
    {
      when: { kind: "isHit", whose: "another" },
      prices: [{ pool: "own" }],
      aim: { kind: "subject" },
      effects: [bonus("reduction", "9")],
      lasts: { amount: "3" },
    },
    { pool: { size: "3" } },
  );

  /** Plays as a card does: each roll and each question stops the rules, until the attempt has it. */
  function played(scene) {
    const { dice, newId } = scene.inputs();
    const attempt = { intent: scene.intent("melee"), offers: [], dice: [], rulings: [], ids: [] };
    const steps = [];
    for (;;) {
      const { outcome, wanted, unanswered } = resolveAttempt(scene.world, attempt, newId);
      if (unanswered) attempt.offers.push({ ...unanswered.question, taken: true });
      else if (wanted) attempt.dice.push({ key: wanted.key, faces: dice(wanted) });
      else {
        const { exchange, plan } = outcome;
        scene.set({ creatures: exchange.all() });
        return JSON.parse(
          JSON.stringify({ attempt, steps, deed: deedOf(exchange), facts: factsOf(exchange, plan.intent) }),
        );
      }
      steps.push(unanswered ? "asks" : wanted.purpose);
    }
  }
  const spentOf = (world) => world.find("c").features[0].ability.spent;

  test("the question comes between the dice, and the facts give the same deed", () => {
    const scene = fight({ c: owner(WARD, "ask", { at: [30, 0] }) });
    const { attempt, steps, deed, facts } = played(scene);
    expect(steps).toEqual(["attack", "defense", "asks", "damage"]);
    const again = resolveAttempt(worldFrom(facts, scene.world, deed), attempt, scene.inputs().newId);
    expect(deedOf(again.outcome.exchange)).toEqual(deed);
  });

  test("a late Undo gives back its own point, and a rewind all of them", () => {
    const scene = fight({ c: owner(WARD) });
    const states = saveStates(scene.world);
    const first = played(scene);
    scene.turn("a");
    expect(carryOut(scene.world, undoing([first.deed])).draft.find("b").effects).toEqual([]);
    played(scene);
    expect(spentOf(carryOut(scene.world, undoing([first.deed])).draft)).toBe(1);
    expect(spentOf(rewind(scene.world, { states, later: [], amendments: [] }).draft)).toBe(0);
  });
});
