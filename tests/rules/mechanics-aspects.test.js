/** Abilities that are always on, each written as data alone. */
import { describe, expect, test } from "vitest";
import { fight } from "./fight.js";
import { alongWith, always, another, bolt, bonusTo, having, needs, passRounds, tagged, use } from "./mechanics.js";

describe("Aspects written as data", () => {
  test("an Aspect helps the rolls that recover from Ailments", () => {
    const a = having("aspect", 2, always(bonusTo("roll", "1+TT", "recovery", "ailment")));
    const scene = fight({ a: { ...a, conditions: { weak: 1, fear: 1 } } });
    expect(scene.turn("b", { recovery: 4 })).toMatchObject({
      a: { weak: 0, fear: 1 },
      rolls: [{ roll: { total: 7 } }, { roll: { total: 4 } }],
    });
  });

  test("an Aspect lowers the DL to Manifest Spells", () => {
    const clause = { effects: [{ kind: "heal" }] };
    const a = having("aspect", 2, always(bonusTo("dl", "-(1+TT/2)", "manifest", "spell")));
    const cast = (type) =>
      use(fight({ a: { ...alongWith(a, another(type, clause)), grit: 5 } }), { with: "other", dice: { manifest: 1 } });
    expect(cast("spell")).toMatchObject({ rolls: [{ dl: 1, success: true }], a: { grit: 8 } });
    expect(cast("talent")).toMatchObject({ rolls: [{ dl: 3, success: false }], a: { grit: 5 } });
  });

  test("an Aspect lightens the penalty of Fatigued", () => {
    const a = having("aspect", 1, always(bonusTo("penalty", "-(1+TT)", "fatigued")));
    const strike = (fatigued) => fight({ a: { ...a, conditions: { fatigued } } }).act("melee");
    expect(strike(3)).toMatchObject({ attack: { modifier: -1 }, a: { fatigued: 3 } });
    expect(strike(1).attack.modifier).toBe(0);
  });

  test("an Aspect gives Reduction against one Element", () => {
    const scene = fight({ a: having("aspect", 4, always(bonusTo("reduction", "1+TT/2", "body"))) });
    expect(["body", "mind", "physical"].map((type) => needs(scene, "a", type))).toEqual([6, 3, 3]);
  });

  test("an Aspect gives Reduction against magic, and a condition that never ends", () => {
    const b = having(
      "aspect",
      0,
      always(bonusTo("reduction", "6", "magical"), { kind: "inflict", condition: "anger", tiers: "2" }),
    );
    const scene = fight({ a: { features: [bolt("fire")] }, b });
    expect([use(scene, { with: "other" }).damage.needs, needs(scene, "b", "fire")]).toEqual([9, 3]);
    expect(scene.act("b condition", { condition: "anger", amount: -2 }).b.anger).toBe(2);
  });

  test("an Aspect helps the attacks of abilities that have a keyword", () => {
    const a = having("aspect", 3, always(bonusTo("attack", "1+TT/3", "charm")));
    const cast = (keywords) =>
      use(fight({ a: alongWith(a, bolt("mind", { keywords })) }), { with: "other" }).attack.modifier;
    expect([cast(["Charm"]), cast(["Storm"])]).toEqual([2, 0]);
  });

  test("an Aspect keeps a Stance through what would end it", () => {
    const stance = another("stance", { effects: [bonusTo("reduction", "2")] });
    function knockedDown(a) {
      const scene = fight({ a: alongWith(a, stance) });
      use(scene, { with: "other" });
      scene.act("condition", { condition: "prone" });
      return needs(scene, "a", "physical");
    }
    expect(
      [having("aspect", 0, always({ kind: "immunity", to: "losingStance" })), { features: [] }].map(knockedDown),
    ).toEqual([5, 3]);
  });

  test("an Aspect lengthens the kind of limb that is Locked", () => {
    const choice = { options: ["arm", "leg", "tail"], locks: "1", locked: ["leg"] };
    const scene = fight({
      a: having("aspect", 3, always(bonusTo("reach", "1+TT/3", "chosen")), choice),
      b: { at: [3, 0] },
    });
    expect(scene.look().a.reach).toMatchObject({ leg1: 3, foot2: 3, arm1: 1 });
    expect([scene.try("melee", { with: "hand1" }).refused, scene.act("melee", { with: "foot1" }).success]).toEqual([
      "outOfReach",
      true,
    ]);
  });

  test("an Aspect lets a tail Grab", () => {
    const parts = { tail: { kind: "tail", attachedTo: "torso" } };
    const a = having("aspect", 0, always({ kind: "trait", only: ["tail"], trait: "grab" }));
    expect(fight({ a: { parts } }).try("grab", { with: "tail" }).refused).not.toBe(false);
    const scene = fight({ a: { ...a, parts } });
    expect(scene.act("grab", { with: "tail" }).b.held).toBe(1);
    expect([scene.world.find("a").grabs[0].limb, passRounds(scene).b.held]).toEqual(["tail", 1]);
  });

  test("an Aspect's Pool pays for abilities of one keyword, and a long rest gives 1 back", () => {
    const refills = {
      when: { kind: "rests" },
      onlyIf: [tagged("longRest")],
      effects: [{ kind: "heal", pool: "own", amount: "1" }],
    };
    const a = having("aspect", 2, refills, {
      pool: { name: "Accord", size: "1+TT", refill: "never", paysFor: ["tide"] },
    });
    const spell = (keywords) => another("spell", { prices: [{ pool: "resolve" }] }, { keywords });
    const scene = fight({ a: alongWith(a, spell(["tide"])) }, { order: null });
    const spent = () => scene.world.find("a").features[0].ability.spent;
    expect([use(scene, { with: "other" }).a, spent()]).toMatchObject([{ energy: 12, resolve: 12 }, 2]);
    expect([use(scene, { with: "other" }).a, spent()]).toMatchObject([{ energy: 12, resolve: 11 }, 3]);
    expect([false, true].map((long) => scene.act("rest", { long }) && spent())).toEqual([3, 2]);
    expect(use(fight({ a: alongWith(a, spell([])) }), { with: "other" }).a).toMatchObject({ energy: 11, resolve: 11 });
  });
});
