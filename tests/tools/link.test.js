import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { linkSystem } from "../../tools/link.ts";
import { scratchFolders } from "./scratch.js";

const scratch = scratchFolders();
let built, foundryData, installed;

beforeEach(() => {
  [built, foundryData] = [scratch(), scratch()];
  installed = join(foundryData, "Data/systems/rising-legends");
  writeFileSync(join(built, "system.json"), "ours");
  mkdirSync(join(foundryData, "Data/systems"), { recursive: true });
});

test.each(["", "Data"])("installs the build from the data folder /%s, as often as it is run", (inner) => {
  expect(linkSystem(join(foundryData, inner), built)).toBe(installed);
  expect(linkSystem(join(foundryData, inner), built)).toBe(installed);
  expect(readFileSync(join(installed, "system.json"), "utf8")).toBe("ours");
});

test("refuses a wrong folder and writes nothing in it", () => {
  const wrong = scratch();
  expect(() => linkSystem(wrong, built)).toThrow(`${wrong} is not a Foundry data folder`);
  expect(() => linkSystem(join(wrong, "missing"), built)).toThrow("is not a folder");
  expect(() => linkSystem(join(built, "system.json"), built)).toThrow("is not a folder");
  expect(readdirSync(wrong)).toEqual([]);
});

test("leaves a copy that someone else installed", () => {
  mkdirSync(installed);
  writeFileSync(join(installed, "system.json"), "theirs");
  expect(() => linkSystem(foundryData, built)).toThrow("left alone");
  expect(readFileSync(join(installed, "system.json"), "utf8")).toBe("theirs");
});

test("leaves a link to somewhere else, even a broken one", () => {
  const elsewhere = join(scratch(), "gone");
  symlinkSync(elsewhere, installed, "junction");
  expect(() => linkSystem(foundryData, built)).toThrow("left alone");
  expect(readlinkSync(installed)).toContain(elsewhere);
});
