import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultsOf, registryFor } from "../../src/rules/abilities/faults.ts";
import { ABILITY_TYPES } from "../../src/rules/ability.ts";
import { soundAbility } from "../../src/rules/modules/checks.ts";
import { stableId } from "../../src/system.ts";
import { slugOf } from "../../tools/packs/entry.ts";
import { ARROWS, BOW, CLUB, feature, SHIELD } from "../rules/cast.js";
import { fight } from "../rules/fight.js";
import { passRounds } from "../rules/mechanics.js";
import { asCreature, bySlug, packs } from "./samples.js";

const SLOTS = ["when", "onlyIf", "roll", "aim", "effects"];
const ITEMS = [...packs.features, ...packs.gear].filter(({ system }) => system.ability);
const ABILITIES = ITEMS.map(({ system }) => system.ability);

describe("the sample abilities", () => {
  test.each(ITEMS)("$name has no fault and no misspelled field", ({ system: { ability } }) => {
    expect([faultsOf(ability), soundAbility(ability)]).toEqual([[], ability]);
  });

  test.each(SLOTS)("use every kind of block under %s, and the manual names each", (slot) => {
    const kinds = registryFor(slot).kinds();
    const blocks = ABILITIES.flatMap(({ clauses }) => clauses.flatMap((clause) => clause[slot]));
    expect(new Set(blocks.map(({ kind }) => kind))).toEqual(new Set(kinds));
    const manual = readFileSync(new URL("../../docs/abilities.md", import.meta.url), "utf8");
    expect(kinds.filter((kind) => !manual.includes(`\`${kind}\``))).toEqual([]);
  });

  test("are of every type", () => {
    expect(new Set(ABILITIES.map(({ type }) => type))).toEqual(new Set(ABILITY_TYPES));
  });

  test("each ready character has one", () => {
    const without = packs.characters.filter((actor) => !asCreature(actor).features.some(({ ability }) => ability));
    expect(without.map(slugOf)).toEqual([]);
  });
});

describe("the samples do what they say", () => {
  const abilityOf = (id) => bySlug(ITEMS, id).system.ability;
  const knowing = (id, more) => ({ features: [feature({ id, name: id, ability: { ...abilityOf(id), ...more } })] });
  const use = (scene, id, choices) => scene.act("ability", { with: id, ...choices });
  const casting = (id, cast, choices) => use(fight({ ...cast, a: { ...knowing(id), ...cast?.a } }), id, choices);
  const armed = { gear: { club: CLUB } };
  const WELL = { dice: { manifest: 10, check: 10 } };

  test("Thunderclap, Sun Lance and Stamp catch those in their areas", () => {
    const cast = { b: { at: [3, 0] }, c: { at: [4, 0] }, d: { at: [0, 1] } };
    const gritOf = ({ b, c, d }) => [b.grit, c.grit, d.grit];
    expect(gritOf(casting("thunderclap", cast, WELL))).toEqual([10, 10, 12]);
    expect(gritOf(casting("sunLance", cast, { ...WELL, paid: 2 }))).toEqual([9, 9, 12]);
    expect(casting("stamp", cast, { dice: { balance: 5 } })).toMatchObject({ b: { prone: 0 }, d: { prone: 1 } });
  });

  test("Bramble Hedge tears at whoever comes through", () => {
    const scene = fight({ a: knowing("brambleHedge"), b: { at: [4, 0] } });
    use(scene, "brambleHedge", { target: undefined, space: [3, 0] });
    scene.turn("b");
    expect(
      scene.act("b advance", {
        path: [
          [3, 0],
          [2, 0],
        ],
      }).b.grit,
    ).toBe(10);
  });

  test("Tithe of Breath pays its caster, and Lingering Hour draws it out", () => {
    const features = ["titheOfBreath", "lingeringHour"].flatMap((id) => knowing(id).features);
    const scene = fight({ a: { features, skills: { magic: 3 } }, b: { ...knowing("healingTouch"), grit: 5 } });
    expect(use(scene, "titheOfBreath").a.energy).toBe(13);
    scene.turn("b");
    expect(scene.act("b ability b", { with: "healingTouch" })).toMatchObject({ a: { energy: 14 }, b: { resolve: 10 } });
    scene.turn("a");
    use(scene, "lingeringHour");
    expect(scene.world.find("b").effects).toMatchObject([{ rounds: 2 }]);
  });

  test("Thistledown gives flight, and Whirling Fists a Guard", () => {
    const scene = fight({ a: { features: ["thistledown", "whirlingFists"].flatMap((id) => knowing(id).features) } });
    use(scene, "thistledown", { target: "a" });
    use(scene, "whirlingFists");
    expect(scene.act("fly").a.flying).toBe(1);
    scene.turn("b");
    expect(scene.act("b melee a", { answers: ["a guard b"] }).defense.modifier).toBe(1);
  });

  test("Shield Bash needs a shield", () => {
    expect(fight({ a: knowing("shieldBash") }).try("ability", { with: "shieldBash" }).refused).toBe("onlyIf");
    expect(casting("shieldBash", { a: { gear: { shield: SHIELD } } }).b).toMatchObject({ grit: 10, at: [2, 0] });
  });

  test("Shake It Off eases the worst Ailment", () => {
    expect(casting("shakeItOff", { a: { conditions: { slow: 1, weak: 3 } } }).a).toMatchObject({ slow: 1, weak: 1 });
  });

  test("Hunter's Eye helps until the first miss", () => {
    const scene = fight({ a: { ...knowing("huntersEye"), gear: { bow: BOW, arrows: ARROWS } } });
    scene.act("focus");
    use(scene, "huntersEye");
    expect(scene.act("melee", { dice: { attack: 1 } }).attack.modifier).toBe(1);
    passRounds(scene);
    expect(scene.act("melee").attack.modifier).toBe(0);
  });

  test("Weapon Rune passes armor, and bites the badly hurt", () => {
    const scene = fight({
      a: { ...knowing("weaponRune", { locked: ["umbral"] }), ...armed },
      b: { reduction: 3, grit: 6 },
    });
    use(scene, "weaponRune");
    expect(scene.act("melee").damage).toMatchObject({ dice: 5, needs: 3 });
  });

  test("Gathering Storm builds up, until its user is pushed", () => {
    const scene = fight({ a: { ...knowing("gatheringStorm"), ...armed }, b: { grit: 60, threshold: 20 } });
    use(scene, "gatheringStorm");
    const strike = () => [scene.act("melee").damage.dice, passRounds(scene)][0];
    expect([strike(), strike(), strike()]).toEqual([4, 5, 6]);
    scene.turn("b");
    scene.act("b reposition a");
    expect(scene.world.find("a").effects.map(({ ability }) => ability.name)).toEqual(["gatheringStorm"]);
  });

  test("Tumbling Verse lets Spells be cast in a Rapid Strike", () => {
    const scene = fight({ a: { features: ["tumblingVerse", "fireBolt"].flatMap((id) => knowing(id).features) } });
    use(scene, "tumblingVerse");
    scene.act("rapidStrike", { amount: 1 });
    expect(use(scene, "fireBolt")).toMatchObject({ attack: { dice: 1 }, a: { minor: 1 } });
    expect(scene.turn("b").a.resolve).toBe(11);
  });

  test("Riposte answers only a bad miss", () => {
    const miss = (attack) =>
      fight({ b: { ...knowing("riposte"), ...armed } }).act("melee", { dice: { attack } }).a.grit;
    expect([miss(1), miss(2)]).toEqual([8, 12]);
  });

  test("Close Ranks comes to an ally, and turns a narrow hit aside", () => {
    const scene = fight({ c: { ...knowing("closeRanks"), side: 1, at: [4, 0] } });
    expect(scene.act("melee", { dice: { attack: 6 } })).toMatchObject({ success: false, c: { at: [2, 0], minor: 1 } });
  });

  test("Roll With It gives ground to a club", () => {
    expect(fight({ a: armed, b: knowing("rollWithIt") }).act("melee")).toMatchObject({
      damage: { needs: 6 },
      b: { at: [2, 0] },
    });
  });

  test("Second Guess rerolls a failure for as long as its Hunches last", () => {
    const scene = fight({ a: knowing("secondGuess") });
    const check = ({ key, count }) => Array(count).fill(key.endsWith("again") ? 9 : 2);
    const roll = () => scene.act("skill", { skill: "tools", dl: 5, dice: { check } }).rolls[0].success;
    expect([roll(), roll()]).toEqual([true, false]);
  });

  test("Watchdog Trips one who shoots beside it", () => {
    const { rolls } = fight({ a: { gear: { bow: BOW, arrows: ARROWS } }, b: knowing("watchdog") }).act("ranged");
    expect(rolls[0]).toMatchObject({ reactor: "b", title: { key: "RL.Action.trip" }, success: true });
  });

  test("Old Campaigner takes heart, and Spite is spurred on", () => {
    const spent = { ...fight().world.find("b").spent, resolve: 3 };
    expect(
      fight({ b: { ...knowing("oldCampaigner"), spent } }).act("melee", { dice: { attack: 1, defense: 7 } }).b.resolve,
    ).toBe(10);
    const scene = fight({ a: armed, b: knowing("spite") });
    scene.act("melee");
    scene.turn("b");
    expect(scene.act("b melee a").attack.modifier).toBe(1);
  });

  test("Venom Spur's venom fades as it hurts", () => {
    const scene = fight({ a: knowing("venomSpur") });
    expect(
      [scene.act("melee"), passRounds(scene), passRounds(scene), passRounds(scene)].map(({ b }) => b.grit),
    ).toEqual([8, 6, 5, 5]);
  });

  test("the potion is used up, and the wand runs down", () => {
    const gear = { potion: { ability: abilityOf("healingDraught") }, wand: { ability: abilityOf("gustWand") } };
    const scene = fight({ a: { gear, grit: 5 } });
    expect(use(scene, "potion", { target: "a" }).a).toMatchObject({ grit: 9, minor: 2, gear: ["1 wand"] });
    expect([use(scene, "wand").b.at, scene.world.find("a").gear.wand.ability.spent]).toEqual([[4, 0], 1]);
  });

  test("the trap snaps once", () => {
    const { features } = asCreature(bySlug(packs.creatures, "jawTrap"));
    const scene = fight({ b: { at: [5, 5] }, trap: { kind: "object", features, at: [2, 0] } }, { order: ["a", "b"] });
    const path = [
      [1, 0],
      [2, 0],
      [3, 0],
    ];
    expect(scene.act("advance", { path }).a).toMatchObject({ at: [2, 0], grit: 9, restraint: 2 });
    expect(scene.world.find("trap").features[0].ability.spent).toBe(1);
  });

  test("the drake breathes on two, scorches one who comes near, and swats it away", () => {
    const { features } = asCreature(bySlug(packs.creatures, "cinderDrake"));
    const scene = fight({
      a: { features },
      b: { at: [3, 0], grit: 30, threshold: 9 },
      c: { at: [4, 0], threshold: 9 },
    });
    const breathe = () => scene.try("ability", { with: stableId("cinderBreath"), ...WELL });
    expect(breathe()).toMatchObject({ b: { grit: 25 }, c: { grit: 7 } });
    scene.turn("b");
    expect(
      scene.act("b advance", {
        path: [
          [2, 0],
          [1, 0],
        ],
      }).b.grit,
    ).toBe(24);
    expect(scene.act("b melee a").b).toMatchObject({ grit: 22, at: [3, 0] });
    scene.turn("a");
    expect(breathe().refused).toBe("coolingDown");
  });
});
