import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useHarness } from "../browser/harness.js";
import { buildFixture } from "./fixture.js";

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

const MEMBERS = readFileSync(new URL("../../docs/foundry-members.md", import.meta.url), "utf8");

const namesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name);

const ROWS = MEMBERS.split("\n")
  .filter((line) => line.startsWith("|") && line.includes("`"))
  .map((line) => line.split("|").slice(1, -1));

/** A row names no owner if it lists globals. The tables do not tell static members from others. */
function listedIn([owners, members]) {
  const prefixes = owners.includes("`") ? namesIn(owners).map((owner) => `${owner}.`) : [""];
  return prefixes.flatMap((prefix) => namesIn(members).map((member) => prefix + member));
}

test("docs/foundry-members.md lists every member that the stand-in offers, each row with a source", async () => {
  const gm = await (await openWorld()).join("GM");
  const offered = await gm.evaluate(() => globalThis.standIn.members());
  const listed = new Set(ROWS.flatMap(listedIn));
  expect(offered).toContain("Actor#items");
  expect(offered.filter((member) => !listed.has(member.replace("#", ".")))).toEqual([]);
  expect(ROWS.filter(([, , source]) => !/types|API|#\d|crucible|dnd5e|draw-steel/.test(source))).toEqual([]);
});
