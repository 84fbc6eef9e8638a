import { describe, expect, test } from "vitest";
import { cardsIn, press, stateOf, use } from "../fight.js";
import { dragToken } from "../harness.js";
import { bandit, brawler, configure, edit, gameOf, goblin, HIT, knight, lastWarning, useTable } from "./table.js";

const table = useTable(["GM", "Ann"]);

async function asGM(work, argument) {
  await table.gm.evaluate(`(async () => void (await (${work})(${JSON.stringify(argument)})))()`);
  await table.world.settled();
}

const act = table.actAsGM;

describe("an encounter that was left open on another scene", () => {
  /** Leaves the first fight running, and starts another on a new, active scene named Field. */
  async function secondFight() {
    const { world, gm } = table;
    await table.fight([knight([2, 2]), goblin([2, 3], { name: "Old goblin" })]);
    await gm.evaluate(async () => {
      const old = game.scenes.getName("Field");
      await old.update({ name: "Last week" });
      const tokens = old.tokens.map((token) => {
        const { _id, delta, ...data } = token.toObject();
        return { ...data, name: data.name.replace("Old g", "G") };
      });
      const scene = await Scene.create({ ...old.toObject(), _id: null, name: "Field", active: false, tokens: [] });
      const placed = await scene.createEmbeddedDocuments("Token", tokens);
      await scene.activate();
      const combatants = placed.map(({ id, actorId }, at) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        initiative: 50 - at,
      }));
      await Combat.create({ scene: scene.id, active: true, round: 1, turn: 0, combatants });
    });
    await world.settled();
  }

  test("a drag in the new encounter spends Movement", async () => {
    const { world, gm, ann } = table;
    await secondFight();
    const before = await stateOf(gm, "Knight");
    await ann.bringToFront();
    await dragToken(ann, "Knight", { i: 4, j: 2 });
    await world.settled();
    const after = await stateOf(gm, "Knight");
    expect({ moved: String(after.at) !== String(before.at), paid: after.movement < before.movement }).toEqual({
      moved: true,
      paid: true,
    });
  });

  test("a player can attack in the new encounter while an old one is still open on another scene", async () => {
    const { world, ann } = table;
    await secondFight();
    const seen = await ann.evaluate(() =>
      game.risingLegends.preview(game.actors.getName("Knight"), "melee", {
        target: canvas.scene.tokens.getName("Goblin"),
      }),
    );
    expect(seen.refusal).toBeNull();
    await use(ann, "Knight", "melee", { target: "Goblin", ...HIT });
    await world.settled();
    expect(cardsIn(world).filter(({ system }) => system.kind === "action" && system.state === "applied")).toHaveLength(
      1,
    );
  });

  test("the GM's attack in the new encounter still needs Reach", async () => {
    const { world, gm } = table;
    await secondFight();
    await gm.evaluate(() =>
      game.scenes
        .getName("Field")
        .tokens.getName("Goblin")
        .update({ x: 1300 })
        .then(() => {}),
    );
    await world.settled();
    const before = (await stateOf(gm, "Goblin")).grit;
    // The dialog asks for a distance, although both stand on the map, and suggests 1.
    await use(gm, "Knight", "melee", { target: "Goblin", distance: 1, ...HIT });
    await world.settled();
    expect((await stateOf(gm, "Goblin")).grit, "a melee blow landed from 10 spaces off").toBe(before);
  });

  test("of two tokens of one linked actor on a scene, the one that is targeted is the one that is measured", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), bandit([2, 3])]);
    await gm.evaluate(async () => {
      const scene = game.scenes.getName("Field");
      const { _id, ...data } = scene.tokens.getName("Bandit").toObject();
      await scene.createEmbeddedDocuments("Token", [{ ...data, name: "Far bandit", x: data.x + 900 }]);
    });
    await world.settled();
    await ann.evaluate(async () => {
      canvas.scene.tokens.getName("Far bandit").object.setTarget(true, { releaseOthers: true });
      await game.risingLegends.use(game.actors.getName("Knight"), "melee", { free: 4 });
    });
    await world.settled();
    expect((await stateOf(gm, "Bandit")).grit, "a melee blow at a token 10 spaces off landed").toBe(60);
  });
});

describe("two tokens of one character", () => {
  /** The Knight's first token is left in a far corner. Its second, "Here", stands beside the Goblin. */
  async function placeTwice({ fighting = false, keepFirst = true } = {}) {
    await table.fight([knight([1, 1]), goblin([5, 9])], { encounter: false });
    await table.gm.evaluate(
      async ({ fighting, keepFirst }) => {
        const scene = game.scenes.getName("Field");
        const first = scene.tokens.getName("Knight");
        const { x, y } = scene.grid.getTopLeftPoint({ i: 5, j: 8 });
        const data = { ...first.toObject(), _id: null, name: "Here", x: Math.round(x), y: Math.round(y) };
        const [here] = await scene.createEmbeddedDocuments("Token", [data]);
        if (!keepFirst) await first.delete();
        const combatants = [here, scene.tokens.getName("Goblin")].map(({ id, actorId }, index) => {
          return { tokenId: id, sceneId: scene.id, actorId, initiative: 20 - index };
        });
        if (fighting) await Combat.create({ scene: scene.id, active: true, round: 1, turn: 0, combatants });
      },
      { fighting, keepFirst },
    );
    await table.world.settled();
    await table.ann.bringToFront();
  }

  const whyNoMelee = (page, by, target) =>
    page.evaluate(
      (names) => {
        const [token, other] = names.map((name) => canvas.scene.tokens.getName(name));
        token.object.control();
        other.object.setTarget(true, { releaseOthers: true });
        return game.risingLegends.preview(token, "melee", { target: other }).refusal;
      },
      [by, target],
    );

  async function costOfTwoSteps() {
    const before = await stateOf(table.gm, "Here");
    await dragToken(table.ann, "Here", { i: 5, j: 6 });
    await table.world.settled();
    const space = await table.gm.evaluate(() =>
      canvas.grid.getOffset(canvas.scene.tokens.getName("Here").object.center),
    );
    expect(space).toMatchObject({ i: 5, j: 6 });
    return before.movement - (await stateOf(table.gm, "Here")).movement;
  }

  test("with the first token deleted, the second attacks and pays for its steps", async () => {
    await placeTwice({ fighting: true, keepFirst: false });
    expect(await whyNoMelee(table.ann, "Here", "Goblin")).toBeNull();
    expect(await costOfTwoSteps()).toBe(2);
  });

  test("Reach is measured from the token that is selected and in the encounter", async () => {
    await placeTwice({ fighting: true });
    expect(await whyNoMelee(table.ann, "Here", "Goblin")).toBeNull();
  });

  test("Reach is measured to the token that is targeted", async () => {
    await placeTwice();
    expect(await whyNoMelee(table.gm, "Goblin", "Here")).toBeNull();
  });

  test("dragging the token that is in the encounter spends Movement", async () => {
    await placeTwice({ fighting: true });
    expect(await costOfTwoSteps()).toBe(2);
  });

  test("the second token's move is the one that is undone", async () => {
    await placeTwice({ fighting: true });
    const before = await gameOf(table.gm);
    await costOfTwoSteps();
    await press(table.world, table.gm, "undo");
    expect(await gameOf(table.gm)).toEqual(before);
  });

  test("a Hold on the second token outlasts a change by hand", async () => {
    await placeTwice();
    await asGM(() => {
      const [token, target] = ["Goblin", "Here"].map((name) => canvas.scene.tokens.getName(name));
      return game.risingLegends.use(token, "grab", { target, free: 12 });
    });
    await edit(table.gm, "Here", { "system.spent.grit": 1 });
    await table.world.settled();
    expect((await stateOf(table.gm, "Goblin")).grabs).toHaveLength(1);
  });
});

describe("a scene in preparation", () => {
  /** Copies the scene in play, spreads out the copy's tokens, and shows it to the GM. */
  const prepare = () =>
    asGM(async () => {
      const data = game.scenes.getName("Field").toObject();
      const tokens = data.tokens.map((token, at) => ({ ...token, x: 100 + at * 500 }));
      await (await Scene.create({ ...data, _id: null, name: "Next", active: false, tokens })).view();
    });
  const tokenCounts = () =>
    table.gm.evaluate(() => ["Field", "Next"].map((name) => game.scenes.getName(name).tokens.size));

  test.for([true, false])("ends no Hold in play, whatever the GM does there (encounter: %s)", async (encounter) => {
    await table.fight([brawler([2, 2]), bandit([2, 3])], { encounter });
    await act("Brawler", "grab", { target: "Bandit", ...HIT });
    await prepare();
    await asGM(() => canvas.scene.tokens.getName("Bandit").update({ y: 700 }));
    await asGM(() => canvas.scene.tokens.getName("Bandit").object.control());
    await act("Bandit", "harm", { amount: 1 });
    await asGM(() => canvas.scene.tokens.getName("Bandit").delete());
    expect((await stateOf(table.gm, "Brawler")).grabs).toHaveLength(1);
    expect((await stateOf(table.gm, "Bandit")).markers).toContain("Held");
  });

  test("gets nothing that a character drops while the GM only looks at it", async () => {
    await table.fight([knight([2, 2])], { encounter: false });
    await prepare();
    await act("Knight", "harm", { amount: 60 });
    expect(await tokenCounts()).toEqual([2, 1]);
  });

  test("can be played on by selecting a token there, but not attacked from the scene in play", async () => {
    const { world, gm } = table;
    await table.fight([knight([2, 2]), goblin([2, 3])], { encounter: false });
    await prepare();
    await asGM(() => {
      const from = game.scenes.active.tokens.getName("Goblin");
      return game.risingLegends.use(from, "melee", { target: canvas.scene.tokens.getName("Goblin"), distance: 1 });
    });
    expect([await lastWarning(gm), cardsIn(world)]).toEqual(["The target is on another scene.", []]);
    await asGM(() => canvas.scene.tokens.getName("Knight").object.control());
    await act("Knight", "harm", { amount: 60 });
    expect(await tokenCounts()).toEqual([2, 3]);
  });

  test("keeps no marker of a Hold on the scene that it was copied from", async () => {
    await table.fight([{ name: "Serpent", slug: "giantSerpent", at: [2, 3] }, goblin([2, 2])]);
    await act("Serpent", "grab", { target: "Goblin", free: 12 });
    await prepare();
    expect((await stateOf(table.gm, "Goblin")).markers).toContain("Held");
    expect(await table.gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.effects.size))).toEqual([0, 0]);
  });
});

test("a changed house rule redraws the markers that depend on it", async () => {
  await table.fight([brawler([2, 2]), goblin([2, 3])]);
  await act("Brawler", "grab", { target: "Goblin", ...HIT });
  const markersWith = async (houseRules) => {
    await configure(table.gm, { houseRules });
    await table.world.settled();
    return (await stateOf(table.ann, "Brawler")).markers;
  };
  expect(await markersWith({ holderEncumbered: 0 })).toEqual(["Holder"]);
  expect(await markersWith({})).toEqual(["Encumbered 1", "Holder"]);
});
