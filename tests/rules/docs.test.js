import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playCase } from "../../tools/scenario/play.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("each test that the rules page names exists", () => {
  const titles = readdirSync(new URL(".", import.meta.url))
    .filter((file) => file.endsWith(".test.js"))
    .flatMap((file) => matches(read(file), /^(?:test|describe)\(\s*"([^"]+)"/gm));
  const named = matches(read("../../docs/rules.md"), /`([^`]+)`/g).filter((name) => !name.includes("/"));
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((name) => !titles.includes(name))).toEqual([]);
});

test("the example on the scenarios page gives what the page says", () => {
  const [example] = matches(read("../../docs/scenarios.md"), /```json([^`]+)```/g);
  expect(JSON.parse(example).map(playCase)).toMatchObject([
    [{ attack: { total: 8 }, defense: { total: 6 }, damage: { dice: 5 }, creatures: { imp: { grit: 7 } } }],
  ]);
});
