import { beforeAll, describe, expect, test } from "vitest";
import { nextTurn, press, stateOf, use } from "../fight.js";
import { notifications } from "../harness.js";
import { bandit, brawler, goblin, horse, knight, useTable, USERS } from "./table.js";

const table = useTable(["GM"]);

async function asGM(work, argument) {
  await table.gm.evaluate(`(async () => void (await (${work})(${JSON.stringify(argument)})))()`);
  await table.world.settled();
}

const act = table.actAsGM;

const order = (page = table.gm) => page.evaluate(() => game.combats.contents[0].turns.map(({ name }) => name));
const acting = () => table.gm.evaluate(() => game.combat.combatant.name);
const givePriority = (priorities) =>
  asGM((given) => {
    const updates = Object.entries(given).map(([name, initiative]) => ({
      _id: game.combat.combatants.getName(name).id,
      initiative,
    }));
    return game.combat.updateEmbeddedDocuments("Combatant", updates);
  }, priorities);

describe("Start or ambush", () => {
  async function start(fill = () => {}) {
    const { gm, world } = table;
    await gm.evaluate(() => void game.risingLegends.open("startEncounter"));
    const dialog = gm.locator(".application:has([name=ambushed])");
    await fill(dialog);
    await dialog.locator("button[type=submit]").click();
    await world.settled();
  }

  test.for([true, false])("starts the encounter that the GM prepared (linked to the scene: %s)", async (linked) => {
    await table.fight([knight([2, 2]), goblin([2, 3]), bandit([6, 6])], { encounter: false });
    await asGM((linked) => {
      const { id: sceneId, tokens } = canvas.scene;
      const combatants = tokens.map(({ id, actorId }, at) => ({ tokenId: id, sceneId, actorId, initiative: at }));
      return Combat.create({ scene: linked ? sceneId : null, active: true, combatants });
    }, linked);
    await start((dialog) => dialog.getByLabel("Bandit").uncheck());
    expect(await table.gm.evaluate(() => game.combats.map(({ round }) => round))).toEqual([1]);
    expect(await order()).toEqual(["Goblin", "Knight"]);
  });

  test("during a fight brings in the newcomers, takes a side by surprise, and refills nobody", async () => {
    const late = [1, 2].map((at) => goblin([6, at], { name: `Late ${at}`, benched: true }));
    await table.fight([knight([2, 2]), bandit([2, 3]), ...late]);
    await nextTurn(table.world, table.gm, 4);
    await act("Knight", "dash");
    await table.world.loadDice([2, 3, 4, 5, 6, 7, 8, 9]);
    await start(async (dialog) => {
      for (const { name } of late) await dialog.getByLabel(name).check();
      await dialog.locator("[name=ambushed]").selectOption({ label: "Friendly" });
      await dialog.locator("[name=share]").uncheck();
    });
    const { major, markers } = await stateOf(table.gm, "Knight");
    expect([await acting(), major, markers.join()]).toEqual(["Knight", 0, "Not Aware"]);
    expect(await table.gm.evaluate(() => new Set(game.combat.turns.map(({ initiative }) => initiative)).size)).toBe(4);
    await nextTurn(table.world, table.gm, 3);
    const turnsTaken = () => game.combat.turns.slice(2).map(({ actor }) => actor.creature.turn.roundsInConflict);
    expect(await table.gm.evaluate(turnsTaken)).toEqual([1, 1]);
  });

  test("an encounter with 102 copies of one creature starts with Priority for all, or does not start", async () => {
    const { world, gm } = table;
    await table.fight([knight([2, 2]), goblin([2, 3])], { encounter: false });
    const { started, unranked } = await gm.evaluate(async () => {
      const { scene } = canvas;
      const { _id, ...data } = scene.tokens.getName("Goblin").toObject();
      await scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length: 101 }, () => structuredClone(data)),
      );
      const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      const combat = await Combat.create({ scene: scene.id, active: true, combatants });
      await combat.startCombat();
      return { started: combat.started, unranked: combat.turns.filter(({ initiative }) => initiative === null).length };
    });
    await world.settled();
    expect(started ? unranked : 0, JSON.stringify(await notifications(gm))).toBe(0);
  });
});

describe("the skull in the tracker", () => {
  /** What the skull in Foundry's tracker does, which the stand-in does not draw. */
  async function clickSkull(name) {
    await table.gm.evaluate(async (wanted) => {
      const combatant = game.combat.combatants.find((one) => one.name === wanted);
      const active = !combatant.isDefeated;
      await combatant.update({ defeated: active });
      await combatant.actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active });
    }, name);
    await table.world.settled();
  }

  async function whoIsNext() {
    await nextTurn(table.world, table.gm);
    return table.gm.evaluate(() => game.combat.combatant.name);
  }

  const fight = () => table.fight([knight([4, 4]), brawler([4, 6]), goblin([8, 8])]);

  test("the skull makes a creature Dead, and it is skipped", async () => {
    await fight();
    await clickSkull("Brawler");
    expect((await stateOf(table.gm, "Brawler")).markers).toContain("Dead");
    expect(await whoIsNext()).toBe("Goblin");
  });

  test("a second click on the skull gives it its turn back", async () => {
    await fight();
    await clickSkull("Brawler");
    await clickSkull("Brawler");
    expect(await whoIsNext()).toBe("Brawler");
  });

  test("taking Dead off on the sheet or the HUD gives it its turn back", async () => {
    await fight();
    await clickSkull("Brawler");
    await use(table.gm, "Brawler", "condition", { condition: "dead", amount: -1 });
    await table.world.settled();
    expect((await stateOf(table.gm, "Brawler")).markers.join()).not.toMatch(/Dead|Unconscious/);
    expect(await whoIsNext()).toBe("Brawler");
  });
});

describe("when the acting combatant is removed", () => {
  const now = () => table.gm.evaluate(() => ({ round: game.combat.round, acting: game.combat.combatant.name }));

  async function removeActing() {
    await table.gm.evaluate(() => game.combat.combatant.delete().then(() => {}));
    await table.world.settled();
  }

  test("in the middle of the order, the turn passes to the next creature", async () => {
    await table.fight([knight([4, 4]), goblin([4, 5]), brawler([4, 6])]);
    await nextTurn(table.world, table.gm);
    await removeActing();
    expect(await now()).toEqual({ round: 1, acting: "Brawler" });
  });

  test("at the end of the order, a new round starts and the first creature can act", async () => {
    const { world, gm } = table;
    await table.fight([knight([4, 4]), bandit([4, 5]), goblin([8, 8])]);
    await use(gm, "Knight", "melee", { target: "Bandit", free: -8 });
    await nextTurn(world, gm, 2);
    expect(await now()).toEqual({ round: 1, acting: "Goblin" });
    await removeActing();
    const { major } = await stateOf(gm, "Knight");
    expect({ ...(await now()), major }).toEqual({ round: 2, acting: "Knight", major: 1 });
  });

  test("the turn does not pass to one of the fallen", async () => {
    const { world, gm } = table;
    await table.fight([knight([4, 4]), goblin([8, 8]), bandit([4, 5]), brawler([4, 6])]);
    await use(gm, "Bandit", "condition", { condition: "dead", amount: 1 });
    await nextTurn(world, gm);
    await removeActing();
    expect(await now()).toEqual({ round: 1, acting: "Brawler" });
  });
});

describe("core's hooks", () => {
  beforeAll(() =>
    table.gm.evaluate(() => {
      window.heard = [];
      for (const hook of ["combatStart", "combatTurn", "combatRound"])
        Hooks.on(hook, () => void window.heard.push(hook));
    }),
  );

  async function heardOver(turns) {
    await table.gm.evaluate(() => void (window.heard.length = 0));
    await nextTurn(table.world, table.gm, turns);
    return table.gm.evaluate(() => window.heard);
  }

  test("a module hears of each turn and round", async () => {
    await table.fight([knight([4, 4]), brawler([4, 6])]);
    expect(await heardOver(2)).toEqual(["combatTurn", "combatRound"]);
  });

  test("it hears of a turn that passes over one of the fallen", async () => {
    await table.fight([knight([4, 4]), bandit([4, 5]), brawler([4, 6])]);
    await use(table.gm, "Bandit", "condition", { condition: "dead", amount: 1 });
    expect(await heardOver(2)).toEqual(["combatTurn", "combatRound"]);
  });

  test("it hears of the round that follows a shared turn", async () => {
    await table.fight([knight([4, 4]), goblin([8, 8]), goblin([8, 9], { name: "Other" })]);
    await table.gm.evaluate(async () => {
      const updates = game.combat.turns.slice(1).map(({ id }) => ({ _id: id, initiative: 5 }));
      await game.combat.updateEmbeddedDocuments("Combatant", updates);
    });
    const heard = await heardOver(2);
    expect(await table.gm.evaluate(() => game.combat.round)).toBe(2);
    expect(heard).toEqual(["combatTurn", "combatRound"]);
  });
});

describe("the order", () => {
  test("a new round, and a Wait, pass over the fallen", async () => {
    const { world, gm } = table;
    await table.fight([goblin([8, 8]), knight([4, 4]), bandit([4, 5]), brawler([4, 6])]);
    for (const name of ["Goblin", "Bandit"]) await act(name, "condition", { condition: "dead", amount: 1 });
    await asGM(() => game.combat.nextRound());
    expect(await acting()).toBe("Knight");
    await act("Knight", "wait", { target: "Brawler" });
    expect(await acting()).toBe("Brawler");
    await press(world, gm, "undo", gm.locator(".rl-card", { hasText: "waits" }).last());
    expect(await acting()).toBe("Knight");
  });

  test("a group that Waits together still shares its turn", async () => {
    await table.fight([goblin([8, 8]), goblin([8, 9], { name: "Other" }), knight([4, 4]), brawler([4, 6])]);
    await givePriority({ Other: 50 });
    await asGM(() => {
      const [one, other, target] = canvas.scene.tokens.contents;
      return game.risingLegends.use([one, other], "wait", { target });
    });
    expect(await acting()).toBe("Knight");
    await nextTurn(table.world, table.gm, 2);
    expect(await acting()).toBe("Brawler");
  });

  test("a tie goes to an unlinked token's own Zeal, and stays so after a reload", async () => {
    const zealous = { delta: { system: { skills: { zeal: 9 } } } };
    await table.fight([knight([4, 4]), goblin([8, 8], { token: zealous }), goblin([8, 9], { name: "Other" })]);
    await givePriority({ Knight: 5, Goblin: 5, Other: 5 });
    const reloaded = await table.openWorld({ users: USERS, data: table.world.dump() });
    expect((await order())[0]).toBe("Goblin");
    expect(await order(await reloaded.join("GM", { canvas: false }))).toEqual(await order());
  });
});

describe("a mount", () => {
  const mount = (given) => horse([2, 2], { token: { width: 1, height: 1 }, ...given });
  const ride = async (...path) => (await act("Knight", "advance", { path }), stateOf(table.gm, "Horse"));

  test("with a turn of its own runs twice as far on its rider's Dash", async () => {
    await table.fight([knight([2, 1]), mount({ benched: false })], { grid: 1 });
    await act("Knight", "mount", { target: "Horse" });
    const rested = await stateOf(table.gm, "Horse");
    await act("Knight", "dash");
    const { movement, major } = await ride([3, 2], [4, 2]);
    expect([movement, major, (await stateOf(table.gm, "Knight")).major]).toEqual([
      rested.movement - 1,
      rested.major,
      0,
    ]);
  });

  test("refills when its rider has been Tripped off", async () => {
    await table.fight([knight([2, 1]), goblin([2, 4]), mount()], { grid: 1 });
    await act("Knight", "mount", { target: "Horse" });
    await nextTurn(table.world, table.gm, 2);
    const rested = await stateOf(table.gm, "Horse");
    expect((await ride([3, 2])).movement).toBe(rested.movement - 1);
    await nextTurn(table.world, table.gm);
    await act("Goblin", "trip", { target: "Knight", free: 12 });
    await nextTurn(table.world, table.gm);
    expect((await stateOf(table.gm, "Horse")).movement).toBe(rested.movement);
  });
});
