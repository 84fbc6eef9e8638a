/** The check's fight. It is the first bandit's turn until the last step. */
import { stableId } from "../../system.ts";
import { flagOf, modifyBatch } from "../../foundry/documents.ts";
import { levelOf } from "../../foundry/scenes.ts";
import { positionOf, storedRolls } from "../../foundry/game.ts";
import { left } from "../../rules/body/stats.ts";
import { PILE_ACTOR } from "../../play/write/piles.ts";
import { expectSame, present } from "./expect.ts";
import { play, playAndUndo, undo } from "./play.ts";
import { writerAtRest, type Role, type Stage } from "./stage.ts";

const [DAGGER, BUCKLER] = [stableId("dagger"), stableId("buckler")];

function expectTurnOf(stage: Stage, role: Role): void {
  expectSame(`it is the turn of ${role}`, stage.combat.combatant?.tokenId === stage.token(role).id, true);
}

async function encounter(stage: Stage): Promise<void> {
  await stage.startEncounter();
  expectTurnOf(stage, "first");
  expectSame("entered the encounter", stage.actor("second").creature.turn.encounter === stage.ids.combat, true);
}

function grab(stage: Stage): Promise<void> {
  const [holder, held] = [stage.actor("brawler"), stage.actor("first")];
  return playAndUndo(
    stage,
    { action: "grab", by: holder.uuid, target: held.uuid },
    (message) => {
      expectSame("Actor#statuses has held", held.statuses.has("held"), true);
      expectSame("the other copy is held", stage.actor("second").statuses.has("held"), false);
      expectSame("null in a card", message.system.entries[0]?.refusal, null);
      expectSame("ChatMessage#rolls", message.rolls.length, storedRolls(message).length);
    },
    { asMessage: true },
  );
}

/** One batch has the card, the first bandit's cost and the second one's move. */
function move(stage: Stage): Promise<void> {
  const [pusher, pushed] = [stage.actor("first"), stage.token("second")];
  const [{ x, y }, major] = [positionOf(pushed), left(pusher.creature, "major")];
  return playAndUndo(stage, { action: "reposition", by: pusher.uuid, target: stage.actor("second").uuid }, () => {
    const now = positionOf(pushed);
    expectSame("the move in pixels", [now.x - x, now.y - y], [stage.scene.grid.size, 0]);
    expectSame("the cost was paid", left(pusher.creature, "major") < major, true);
  });
}

/** The dagger belongs to the base actor, so its token has to hide it, and Undo to bring it back under the same id. */
async function thrown(stage: Stage): Promise<void> {
  const parent = present("the base actor", game.actors.get(stage.ids.actors.bandit));
  const grip = present("the buckler", stage.actor("first").creature.gear[BUCKLER]).grip;
  const updates = [
    { _id: BUCKLER, "system.grip": [] },
    { _id: DAGGER, "system.grip": grip },
  ];
  await modifyBatch([{ action: "update", documentName: "Item", parent, updates }]);
  await writerAtRest();
  const thrower = stage.actor("first");
  expectSame("a token follows its base actor", thrower.creature.gear[DAGGER]?.grip, grip);
  await playAndUndo(
    stage,
    { action: "ranged", by: thrower.uuid, with: DAGGER, target: stage.actor("second").uuid },
    () => {
      const isPile = ({ actorId, actor }: TokenDocument) => actorId === PILE_ACTOR && actor?.items.size !== 0;
      const pile = present("a pile with Token#delta.items", stage.scene.tokens.find(isPile));
      expectSame("the thrower has the dagger", thrower.items.has(DAGGER), false);
      expectSame("the other copy has its dagger", stage.actor("second").items.has(DAGGER), true);
      expectSame("Token#delta.ownership", pile.actor?.ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
      expectSame("Token#level of the pile", levelOf(pile), levelOf(stage.token("first")));
    },
  );
}

/** Relies on the option `combatTurn` of a Combatant's update. */
async function wait(stage: Stage): Promise<void> {
  const message = await play(stage, {
    action: "wait",
    by: stage.actor("first").uuid,
    target: stage.actor("brawler").uuid,
  });
  expectTurnOf(stage, "brawler");
  await undo(message);
  expectTurnOf(stage, "first");
}

/** It stays within the round, since a new one would advance the world's clock. */
async function turn(stage: Stage): Promise<void> {
  const { combat } = stage;
  const [kept, from] = [flagOf(combat, "kept"), combat.turn ?? 0];
  await combat.nextTurn();
  await writerAtRest();
  expectSame("Combat#turn", combat.turn, from + 1);
  expectSame("the writer kept the turn", flagOf(combat, "kept") !== kept, true);
}

export const EXCHANGES = { encounter, grab, move, thrown, wait, turn };
