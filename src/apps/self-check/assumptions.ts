/** What the system assumes of Foundry and no click shows. docs/foundry.md has the list. */
import { RisingActor } from "../../documents/actor.ts";
import { isOnLevel, levelOf } from "../../foundry/scenes.ts";
import { Geometry } from "../../play/map/geometry.ts";
import { left, stat } from "../../rules/body/stats.ts";
import { actor, FLAGGED, named, scene, token } from "./documents.ts";
import { expectSame, present } from "./expect.ts";

async function actors(): Promise<void> {
  const blank = await RisingActor.create({ ...FLAGGED, name: named("blank"), type: "character" });
  expectSame("the link of a new character's token", blank?.prototypeToken.actorLink, true);
  const faults = (["brawler", "first"] as const).flatMap((role) => actor(role).faults.map(({ key }) => key));
  expectSame("the faults in imported bodies", faults, []);
}

async function tokens(): Promise<void> {
  const [{ creature }, bar] = [actor("first"), token("first").getBarAttribute("bar1")];
  const shown = bar?.type === "bar" ? [bar.value, bar.max] : bar;
  expectSame("a token's Grit bar", shown, [left(creature, "grit"), stat(creature, "grit")]);
  const hexes = new Geometry(scene()).placeOf(token("horse")).footprint.length;
  expectSame("the number of hexes under a horse", hexes, 3);
  const wall = present("the check's wall", scene().walls.contents[0]);
  expectSame("a wall with no levels, on the tokens' level,", isOnLevel(wall, levelOf(token("first")._source)), true);
}

export const ASSUMPTIONS = { actors, tokens };
