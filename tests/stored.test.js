import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gearToItem } from "../src/documents/gear.ts";
import { speciesFault, speciesItems } from "../src/documents/species-items.ts";
import { ACTOR_SHAPES } from "../src/data/actors.ts";
import { ITEM_SHAPES } from "../src/data/items.ts";
import { repair, repairStored } from "../src/data/repair.ts";
import { blankGear, blankWeapon } from "../src/rules/defaults.ts";
import { LIMITS } from "../src/rules/limits.ts";
import manifest from "../system.json";

const SHAPES = Object.entries({ ...ACTOR_SHAPES, ...ITEM_SHAPES });

function htmlPaths(shape, path = []) {
  if (shape.kind === "html") return [path.join(".")];
  if (shape.kind === "list") return htmlPaths(shape.of, [...path, "*"]);
  return shape.fields?.flatMap(([key, field]) => htmlPaths(field, [...path, key])) ?? [];
}

test("the manifest names each type and each of its HTML fields", () => {
  const { Actor, Item } = manifest.documentTypes;
  const declared = Object.entries({ ...Actor, ...Item }).map(([type, { htmlFields }]) => [type, htmlFields]);
  expect(declared).toEqual(SHAPES.map(([type, shape]) => [type, htmlPaths(shape)]));
});

describe("repair", () => {
  test.each(SHAPES)("a new %s needs none, and one pass mends any junk", (_type, shape) => {
    expect(repair(shape, structuredClone(shape.initial))).toEqual([]);
    const junk = fc.dictionary(fc.constantFrom(...shape.fields.map(([key]) => key)), fc.jsonValue());
    fc.assert(
      fc.property(junk, (data) => {
        repair(shape, data);
        expect(repair(shape, data)).toEqual([]);
      }),
      { seed: 1 },
    );
  });

  test("keeps what is good and records what was not", () => {
    const source = { format: 1, size: 40, skills: { martial: "lots", elude: "3", zeal: 2 }, grabs: [7, { tier: 2 }] };
    repairStored(ACTOR_SHAPES.creature, source);
    repairStored(ACTOR_SHAPES.creature, source);
    expect(source).toEqual({
      format: 1,
      size: LIMITS.size,
      skills: { martial: 1, elude: "3", zeal: 2 },
      grabs: [{ tier: 2 }],
      repaired: [
        { path: "size", was: "40" },
        { path: "skills.martial", was: '"lots"' },
        { path: "grabs.0", was: "7" },
      ],
    });
  });

  test.each([{ size: "huge" }, { format: 2, size: "huge" }])("leaves an update or a newer format alone: %j", (data) => {
    const source = { ...data };
    repairStored(ACTOR_SHAPES.creature, source);
    expect(source).toEqual(data);
  });
});

describe("a species", () => {
  const entry = (key, attachedTo, more) => ({
    ...{ key, name: key, img: "", attachedTo, option: "", replaces: "", part: ITEM_SHAPES.part.initial },
    ...more,
  });
  const species = (body, options = []) => ({ name: "Newt", type: "species", system: { body, options } });
  const newt = species(
    [
      entry("torso", ""),
      entry("arm", "torso"),
      entry("hand", "arm"),
      entry("wing", "torso", { option: "winged", replaces: "arm" }),
      entry("tail", "torso", { option: "tailed" }),
      entry("stinger", "tail"),
    ],
    [{ id: "winged" }, { id: "tailed" }],
  );

  test.each([
    ["winged", { torso: "", hand: "#wing", wing: "#torso" }],
    ["tailed", { torso: "", arm: "#torso", hand: "#arm", tail: "#torso", stinger: "#tail" }],
  ])("builds the %s body", (option, attachments) => {
    const [owned, ...parts] = speciesItems(newt, option, (key) => `#${key}`);
    expect(owned.system.chosen).toBe(option);
    expect(Object.fromEntries(parts.map(({ name, system }) => [name, system.attachedTo]))).toEqual(attachments);
  });

  test("says why it cannot be built", () => {
    const huge = species(Array.from({ length: LIMITS.parts + 1 }, (_, index) => entry(`part${index}`, "")));
    expect(speciesFault(newt, "winged")).toBeNull();
    expect(speciesFault(newt, "").key).toBe("RL.Stored.needsOption");
    expect(speciesFault(newt, "finned").key).toBe("RL.Stored.noSuchOption");
    expect(speciesFault(huge, "").key).toBe("RL.Stored.tooManyParts");
    expect(speciesFault(species([entry("arm", ""), entry("arm", "")]), "").key).toBe("RL.Stored.repeatedKey");
  });
});

test("gear changes hands with all that was stored, under its new state", () => {
  const stored = { _id: "old", img: "axe.svg", flags: { a: 1 }, system: { price: 30, quantity: 5, grip: ["arm"] } };
  const item = gearToItem({ ...blankGear("new"), name: "Axe", weapon: blankWeapon(), stored });
  expect(item).toMatchObject({ _id: "new", name: "Axe", type: "weapon", img: "axe.svg", flags: { a: 1 } });
  expect(item.system).toMatchObject({ price: 30, quantity: 1, grip: [], weapon: blankWeapon() });
  expect(item.system).not.toHaveProperty("armor");
  expect(item.flags).not.toBe(stored.flags);
});
