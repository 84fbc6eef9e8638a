import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll } from "vitest";

const HERO = { _id: "heroOfThePack000", _key: "!actors!heroOfThePack000", name: "Packed hero", type: "character" };
const ROPE = {
  _id: "ropeOfThePack000",
  _key: "!actors.items!heroOfThePack000.ropeOfThePack000",
  name: "Rope",
  type: "gear",
};

/** Builds the fixture system, with a compiled pack, in a folder that is removed after the test file. */
export async function buildFixture() {
  const folder = mkdtempSync(join(tmpdir(), "fixture-system-"));
  cpSync(new URL("fixture", import.meta.url), folder, { recursive: true });
  mkdirSync(join(folder, "sources"));
  writeFileSync(
    join(folder, "sources/hero.json"),
    JSON.stringify({ ...HERO, system: { mood: "angry" }, items: [ROPE] }),
  );
  await compilePack(join(folder, "sources"), join(folder, "packs/heroes"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const id = (name) => name.padEnd(16, "0");

const token = (name, actor, x, more) => ({
  _id: id(name),
  name,
  actorId: id(actor),
  x,
  y: 300,
  displayName: 50,
  ...more,
});

/** A player's linked hero and two unlinked wolves, on a square grid with a wall along y = 600. */
export const FIELD = {
  actors: [
    { _id: id("hero"), name: "Hero", type: "character", ownership: { [id("Player")]: 3 } },
    { _id: id("wolf"), name: "Wolf", type: "character", items: [{ _id: id("fang"), name: "Fang", type: "gear" }] },
  ],
  scenes: [
    {
      ...{ _id: id("field"), name: "Field", active: true, width: 1200, height: 900, padding: 0, grid: { type: 1 } },
      tokens: [
        token("Hero", "hero", 200, { actorLink: true }),
        token("Grey", "wolf", 500),
        token("Black", "wolf", 700),
      ],
      walls: [{ c: [0, 600, 1200, 600] }],
    },
  ],
};
