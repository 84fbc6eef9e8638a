/** Each override and hook needs a source, which docs/foundry.md gives. */
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const page = read("docs/foundry.md");

function nodesOf(text) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true));
  return nodes;
}

const files = readdirSync(new URL("../src", import.meta.url), { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => nodesOf(read(`src/${path}`)));

const has = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

/** Less the overrides of members that one of our own classes introduces. */
function overridesIn(nodes) {
  const members = nodes.filter((node) => ts.isClassElement(node) && ts.isClassLike(node.parent) && node.name);
  const isOverride = (member) => has(member, ts.ModifierFlags.Override);
  const extended = new Set(nodes.filter(ts.isExpressionWithTypeArguments).map((base) => base.expression.getText()));
  const isOurBase = (owner) => !has(owner, ts.ModifierFlags.Ambient) && extended.has(owner.name?.text);
  const nameOf = (member) => member.name.getText();
  const ours = members.filter((member) => !isOverride(member) && isOurBase(member.parent)).map(nameOf);
  return members.filter((member) => isOverride(member) && !ours.includes(nameOf(member))).map(nameOf);
}

/** A file that names its hooks through a variable keeps them in lists that are `as const`. */
function hooksIn(nodes) {
  const isHookCall = (node) => ts.isCallExpression(node) && /^Hooks\.\w+$/.test(node.expression.getText());
  const named = nodes.filter(isHookCall).map((call) => call.arguments[0]);
  const isListed = (node) => ts.isArrayLiteralExpression(node.parent) && ts.isAsExpression(node.parent.parent);
  const listed = named.every(ts.isStringLiteral) ? [] : nodes.filter(ts.isStringLiteral).filter(isListed);
  return [...named, ...listed].filter(ts.isStringLiteral).map(({ text }) => text);
}

/** The page names a document once for its three hooks. */
const documentOf = (hook) => hook.replace(/^(create|update|delete)(?=[A-Z])/, "");

const missing = (names) => [...new Set(names)].filter((name) => !page.includes(`\`${name}\``));

test("the page names every override", () => {
  expect(missing(overridesIn(files.flat()))).toEqual([]);
});

test("the page names every hook", () => {
  expect(missing(files.flatMap(hooksIn).map(documentOf))).toEqual([]);
});

test("a new override or hook is noticed", () => {
  const nodes = nodesOf(`
    class Ours extends Actor { mine() {} override _onDelete() {} }
    class Mine extends Ours { override mine() {} }
    Hooks.on("pauseGame", go);
    for (const hook of ["createTile", "updateActor"] as const) Hooks.on(hook, go);`);
  expect(missing([...overridesIn(nodes), ...hooksIn(nodes).map(documentOf)])).toEqual([
    "_onDelete",
    "pauseGame",
    "Tile",
  ]);
});

test("at most five assumptions are unconfirmed", () => {
  const [, section] = page.match(/^## Unconfirmed$([^]*?)^## /m);
  expect(section.match(/^\| \d+ \|/gm).length).toBeLessThanOrEqual(5);
});
