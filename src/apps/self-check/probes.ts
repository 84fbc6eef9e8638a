/** What the system assumes of Foundry, and no source confirms outright. docs/foundry.md has the list. */
import { RisingActor } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../system.ts";
import { markerId } from "../../documents/statuses.ts";
import { statusEffects } from "../../foundry/documents.ts";
import { isOnLevel, levelOf } from "../../foundry/scenes.ts";
import { left, stat } from "../../rules/body/stats.ts";
import { CONDITIONS } from "../../rules/terms.ts";
import { Geometry } from "../../play/map/geometry.ts";
import { isOurWrite, write } from "../../play/write/batches.ts";
import { loadCatalog } from "../browser/catalog.ts";
import { expectSame, present } from "./expect.ts";
import { writerAtRest, type Stage } from "./stage.ts";

async function statuses(): Promise<void> {
  const listed = Object.values(statusEffects()).map(({ _id }) => _id);
  const missing = CONDITIONS.filter((id) => !statusEffects()[id] || !listed.includes(markerId(id)));
  expectSame("missing from CONFIG.statusEffects", missing, []);
}

/** Our defaults would lose if `_preCreate` were given core's own along with the data. */
async function newActor({ ids }: Stage): Promise<void> {
  const name = game.i18n.localize("RL.SelfCheck.title");
  await RisingActor.create({ _id: ids.blank, name, type: "character" }, { keepId: true });
  expectSame("PrototypeToken#actorLink", game.actors.get(ids.blank)?.prototypeToken.actorLink, true);
}

/** They would not if an import gave embedded items new ids. */
async function bodies(stage: Stage): Promise<void> {
  const faults = (["brawler", "first"] as const).flatMap((role) => stage.actor(role).faults.map(({ key }) => key));
  expectSame("Actor#faults", faults, []);
}

async function bars(stage: Stage): Promise<void> {
  const { creature, _source } = stage.actor("first");
  const bar = stage.token("first").getBarAttribute("bar1");
  const shown = bar?.type === "bar" ? [bar.value, bar.max] : bar;
  expectSame("Token#getBarAttribute", shown, [left(creature, "grit"), stat(creature, "grit")]);
  expectSame("system.pools is stored", "pools" in _source.system, false);
}

async function map(stage: Stage): Promise<void> {
  const geometry = new Geometry(stage.scene);
  const spaces = (["first", "horse"] as const).map((role) => geometry.placeOf(stage.token(role)).footprint.length);
  expectSame("hexes under a bandit and a horse", spaces, [1, 3]);
  expectSame(
    "Wall#includedInLevel",
    isOnLevel(present("Wall", stage.scene.walls.contents[0]), levelOf(stage.token("first")._source)),
    true,
  );
}

/** The writer tells its own writes by an option, and hears of changes to unlinked tokens through the actor's hooks. */
async function hooks(stage: Stage): Promise<void> {
  const actor = stage.actor("second");
  const heard: string[] = [];
  const note = (hook: string, about: { uuid: string } | null, options: object) => {
    if (about?.uuid === actor.uuid) heard.push(isOurWrite(options) ? hook : `${hook} without options.${SYSTEM_ID}`);
  };
  const onActor = Hooks.on("updateActor", (updated, _, options) => note("updateActor", updated, options));
  const onItem = Hooks.on("createItem", ({ parent }, options) => note("createItem", parent, options));
  const shards = actor.creature.shards + 1;
  await write([
    { action: "update", documentName: "Actor", parent: actor.parent, updates: [{ _id: actor.id, system: { shards } }] },
    { action: "create", documentName: "Item", parent: actor, data: [{ name: actor.name, type: "feature" }] },
  ]).finally(() => {
    Hooks.off("updateActor", onActor);
    Hooks.off("createItem", onItem);
  });
  await writerAtRest();
  expectSame("hooks for an unlinked token", heard, ["updateActor", "createItem"]);
  const { creature } = stage.actor("second");
  expectSame(
    "both writes to one token",
    [creature.shards, creature.features.some(({ name }) => name === actor.name)],
    [shards, true],
  );
}

async function compendiums(): Promise<void> {
  const dagger = (await loadCatalog(["Item"])).find(({ shipped, slug }) => shipped && slug === "dagger");
  expectSame("system fields in an index", present("the dagger's index entry", dagger).strikeTypes, ["stabbing"]);
}

export const PROBES = { statuses, newActor, bodies, bars, map, hooks, compendiums };
