import { RisingActor } from "../../documents/actor.ts";
import { stableId } from "../../system.ts";
import { shippedUuid } from "../../foundry/compendiums.ts";
import { asActorData, loadDocument, modifyBatch } from "../../foundry/documents.ts";
import { createHexScene, tokenAt, type Offset } from "../shared/hex-scene.ts";
import { refusesPlayer } from "../shared/only-gm.ts";

const SCENE_ID = stableId("readyFight");

interface Role {
  pack: string;
  slug: string;
  at: Offset;
  /** Missing for a mount, which acts on its rider's turn. */
  priority?: number;
}

/** In turn order. The brawler starts beside the bandit with one arm Free, and the knight beside the horse. */
const CAST: Role[] = [
  { pack: "characters", slug: "brawler", at: [5, 7], priority: 12 },
  { pack: "creatures", slug: "bandit", at: [5, 8], priority: 11 },
  { pack: "characters", slug: "knight", at: [7, 5], priority: 10 },
  { pack: "creatures", slug: "goblin", at: [4, 10], priority: 8 },
  { pack: "characters", slug: "archer", at: [3, 4], priority: 7 },
  { pack: "creatures", slug: "goblin", at: [7, 10], priority: 6 },
  { pack: "characters", slug: "mage", at: [5, 4], priority: 5 },
  { pack: "creatures", slug: "goblinArcher", at: [3, 12], priority: 3 },
  { pack: "creatures", slug: "horse", at: [7, 3] },
];

/** Each runs along the lower side of a row, between two of its spaces. */
const WALLS: [Offset, Offset][] = [
  [
    [2, 6],
    [2, 10],
  ],
  [
    [8, 8],
    [8, 12],
  ],
];

async function importCast(): Promise<void> {
  const missing = new Map(CAST.filter(({ slug }) => !game.actors.has(stableId(slug))).map((role) => [role.slug, role]));
  const sources = [...missing.values()].map(({ pack, slug }) => loadDocument(shippedUuid(pack, "Actor", slug)));
  const actors = (await Promise.all(sources)).filter((source) => source instanceof RisingActor);
  const data = actors.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
  await Actor.createDocuments(data.map(asActorData), { keepId: true });
}

async function tokenFor(scene: Scene, actor: Pick<Actor, "name" | "getTokenDocument">, role: Role): Promise<object> {
  const alike = CAST.filter(({ slug }) => slug === role.slug);
  const name = alike.length > 1 ? `${actor.name} (${alike.indexOf(role) + 1})` : actor.name;
  return { ...(await tokenAt(scene, actor, role.at)), name };
}

function wallOn({ grid }: Scene, ends: Offset[]) {
  const below = ([i, j]: Offset) => {
    const [{ x, y }, next] = [grid.getCenterPoint({ i, j }), grid.getCenterPoint({ i: i + 1, j })];
    return [x, (y + next.y) / 2].map(Math.round);
  };
  return { c: ends.flatMap(below) };
}

async function stage(scene: Scene): Promise<void> {
  await importCast();
  const tokens: object[] = [];
  const combatants: object[] = [];
  for (const role of CAST) {
    const { slug, priority } = role;
    const actor = game.actors.get(stableId(slug), { strict: true });
    const tokenId = foundry.utils.randomID();
    tokens.push({ ...(await tokenFor(scene, actor, role)), _id: tokenId });
    if (priority) combatants.push({ tokenId, sceneId: scene.id, actorId: actor.id, initiative: priority });
  }
  await modifyBatch([
    { action: "create", documentName: "Token", parent: scene, data: tokens, keepId: true },
    { action: "create", documentName: "Wall", parent: scene, data: WALLS.map((ends) => wallOn(scene, ends)) },
  ]);
  await Combat.create({ scene: scene.id, active: true, round: 1, turn: 0, combatants });
}

async function setUp(): Promise<void> {
  const scene = game.scenes.get(SCENE_ID) ?? (await createHexScene(SCENE_ID, game.i18n.localize("RL.Fight.scene")));
  if (!scene) return;
  if (scene.tokens.size === 0) await stage(scene);
  await (scene.active ? scene.view() : scene.activate());
}

let underWay: Promise<void> | undefined;

/** Makes a small fight that can be played at once, or opens the one that it made before. */
export async function readyFight(): Promise<void> {
  if (refusesPlayer("RL.Fight.scene")) return;
  await (underWay ??= setUp().finally(() => (underWay = undefined)));
}
