import { beforeEach, describe, expect, test } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { notifications, useHarness } from "./harness.js";

const { openWorld } = useHarness();
let world, gm;

const ARM = {
  _id: "arm0000000000000",
  name: "Arm",
  type: "part",
  system: { kind: "arm", attachedTo: "torso00000000000", traits: ["grip"] },
};
const TORSO = { _id: "torso00000000000", name: "Torso", type: "part", system: { kind: "torso" } };
const AXE = { name: "Axe", type: "weapon", system: { grip: [ARM._id], price: 30, weapon: { traits: ["accurate"] } } };

/** Creates an actor, and keeps it in the page as `subject`. */
const create = (data) =>
  gm.evaluate(
    async (more) => void (window.subject = await Actor.create({ name: "Ogre", type: "creature", ...more })),
    data,
  );

/* global subject */

async function changeStored(change) {
  const data = world.dump();
  change(data.actors[0]);
  await world.load(data);
  await gm.evaluate(() => void (window.subject = game.actors.getName("Ogre")));
}

beforeEach(async () => {
  world = await openWorld({ settings: { "rising-legends.welcomed": true } });
  gm = await world.join("GM", { canvas: false });
});

describe("an actor", () => {
  test("gives the rules a snapshot, which later changes leave alone", async () => {
    await create({ items: [TORSO, ARM, AXE] });
    const seen = await gm.evaluate(async () => {
      const before = subject.creature;
      const cached = before === subject.creature;
      await subject.update({ "system.skills.martial": 4 });
      await subject.items.getName("Arm").delete();
      const read = ({ skills, gear }) => [skills.martial, Object.values(gear)[0].grip.length];
      return { cached, before: read(before), after: read(subject.creature), faults: subject.faults };
    });
    expect(seen).toEqual({ cached: true, before: [1, 1], after: [4, 0], faults: [] });
  });

  test("is in no Hold and on no mount once it is copied", async () => {
    await create();
    const mounts = await gm.evaluate(async () => {
      await subject.update({ system: { mount: "Actor.horse", tiedAs: subject.uuid } });
      return [subject, await Actor.create(subject.toObject())].map(({ creature }) => creature.mount);
    });
    expect(mounts).toEqual(["Actor.horse", ""]);
  });

  test("stores what a token bar or a status changes", async () => {
    await create({ system: { overrides: { grit: 10 } } });
    for (const edit of [
      [7, false],
      [-3, true],
    ]) {
      await gm.evaluate((given) => subject.modifyTokenAttribute("pools.grit", ...given, true).then(() => {}), edit);
      await world.settled();
    }
    const bar = await gm.evaluate(async () => {
      await subject.toggleStatusEffect("prone");
      return subject.system.pools.grit;
    });
    const { system } = world.dump().actors[0];
    expect(bar).toEqual({ value: 4, max: 10 });
    expect(system).toMatchObject({ spent: { grit: 6 }, conditions: { prone: 1 } });
    expect(system).not.toHaveProperty("pools");
  });

  test("has a token that suits its type and follows its size", async () => {
    await create({ type: "character", system: { size: 2 }, prototypeToken: { disposition: 0 } });
    expect(world.dump().actors[0].prototypeToken).toMatchObject({ actorLink: true, disposition: 0, width: 2 });
    await gm.evaluate(() => subject.update({ "system.size": 3 }));
    expect(world.dump().actors[0].prototypeToken).toMatchObject({ width: 3, height: 3 });
  });

  test("leaves a token's size and name alone once they are set by hand", async () => {
    await create({ prototypeToken: { width: 4, height: 1, name: "Something big" } });
    await gm.evaluate(() => subject.update({ name: "Troll", "system.size": 3 }));
    expect(world.dump().actors[0].prototypeToken).toMatchObject({ width: 4, height: 1, name: "Something big" });
  });

  test("loses nothing in an export and import", async () => {
    await create({
      system: { size: 2, notes: "<p>Hungry</p>" },
      prototypeToken: { width: 5 },
      items: [TORSO, ARM, AXE],
    });
    await gm.evaluate(async () => {
      const blank = await Actor.create({ name: "Blank", type: "creature" });
      await blank.importFromJSON(JSON.stringify(subject.toObject()));
    });
    const [original, imported] = world.dump().actors;
    for (const key of ["name", "system", "items", "prototypeToken"]) expect(imported[key]).toEqual(original[key]);
  });

  test("does not receive gear Gripped by a limb that it lacks", async () => {
    await create({ items: [TORSO] });
    await gm.evaluate((axe) => subject.createEmbeddedDocuments("Item", [axe]), AXE);
    expect(world.dump().actors[0].items[1].system.grip).toEqual([]);
  });
});

describe("stored data", () => {
  test("with junk opens, says what was wrong, and can be mended for good", async () => {
    await create({ items: [TORSO, ARM, AXE] });
    await changeStored(({ system, items }) => {
      system.skills.martial = "lots";
      items[2].system.bonuses = [7, { to: "luck", value: 1e6 }];
      items[2].system.weapon.strikeType = "tickling";
    });
    const faults = () => gm.evaluate(() => subject.faults.map(({ data }) => [data.name, data.field]));
    expect(await faults()).toEqual([
      ["Ogre", "Martial (Skills)"],
      ["Axe", "Bonuses 1"],
      ["Axe", "Value (Bonuses 2)"],
      ["Axe", "Strike Type (Weapon)"],
    ]);
    await gm.evaluate(() => subject.keepRepairs());
    await changeStored(({ system }) => expect(system.skills.martial).toBe(1));
    expect(await faults()).toEqual([]);
  });

  test("that names no format is repaired and reported too, in an actor and in its items", async () => {
    await create({ system: { size: 40 }, items: [TORSO, ARM, { ...AXE, system: { quantity: -2 } }] });
    const faults = await gm.evaluate(() => subject.faults.map(({ data }) => [data.name, data.field, data.was]));
    expect(faults).toEqual([
      ["Ogre", "Size", "40"],
      ["Axe", "Quantity", "-2"],
    ]);
    expect(world.dump().actors[0].system).toMatchObject({ format: FORMAT, size: 9 });

    const later = await gm.evaluate(async () => {
      await subject.importFromJSON(JSON.stringify({ name: "Ogre", type: "creature", system: { height: -1 } }));
      await subject.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear", system: { bulk: "heavy" } }]);
      return subject.faults.flatMap(({ data }) => data?.field ?? []);
    });
    expect(later).toEqual(["Height (feet)", "Bulk"]);
  });

  test.each(["constructor", " __proto__ "])("in which each id is %j can be shown and played", async (id) => {
    const grabs = [{ held: id, limb: id, caught: id }];
    const sharedGrips = [{ owner: id, gear: id, limbs: [id] }];
    const system = { grabs, sharedGrips, mount: id, lastWeapon: id, turn: { rapidParts: [id] } };
    const bonuses = [{ label: id, only: id }];
    const axe = { ...AXE, system: { grip: [id], lostBy: id, ammunition: id, bonuses, weapon: { launches: id } } };
    const body = [{ key: id, attachedTo: id, option: id, replaces: id }];
    const species = { name: id, type: "species", system: { body, options: [{ id }], chosen: id } };
    await create({ items: [TORSO, { ...ARM, system: { ...ARM.system, attachedTo: id } }, axe, species] });
    await changeStored((actor) => Object.assign(actor.system, system, { tiedAs: `Actor.${actor._id}` }));
    const seen = await gm.evaluate(async () => {
      for (const action of game.risingLegends.actions) game.risingLegends.preview(subject, action);
      for (const { sheet } of [subject, ...subject.items]) await sheet.render({ force: true });
      return subject.faults.map(({ data }) => data?.field);
    });
    expect(seen).toEqual(expect.arrayContaining(["Gripped by 1", "Attached to", "Mount", "Last weapon"]));
  });

  test("is refused in the words of the sheet", async () => {
    await create();
    await gm.evaluate(() => subject.update({ "system.overrides.grit": -1 }));
    expect((await notifications(gm)).at(-1).message).toBe(
      "Ogre was not changed: -1 is not a valid value for Grit (Overrides). It takes a number from 0 to 1,000,000,000.",
    );
  });

  test.each(["huge", 40, 1.5, null, NaN])("is not changed by an update to size %s", async (size) => {
    await create({ name: "<b>Ogre</b>", system: { size: 2 } });
    const before = world.dump().actors;
    await gm.evaluate((value) => subject.update({ "system.size": value }), size);
    expect((await notifications(gm)).at(-1).message).toMatch(
      /^<b>Ogre<\/b> .* not a valid value for Size. It takes a whole number from -9 to 9/,
    );
    expect(world.dump().actors).toEqual(before);
  });

  test("from a newer release is never written", async () => {
    await create({ items: [TORSO] });
    await changeStored(({ system }) => Object.assign(system, { format: 99, future: true }));
    const before = world.dump().actors;
    await gm.evaluate(async () => {
      await subject.update({ name: "Troll" });
      await subject.items.getName("Torso").update({ name: "Trunk" });
      await subject.items.getName("Torso").delete();
    });
    expect(world.dump().actors).toEqual(before);
    expect((await notifications(gm)).at(-1).message).toContain("newer release");
  });
});

test("every actor and item of the compendiums loads without a fault", async () => {
  const faults = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return documents.map((document) => document.faults);
  });
  expect(faults.length).toBeGreaterThan(50);
  expect(faults.flat()).toEqual([]);
});
