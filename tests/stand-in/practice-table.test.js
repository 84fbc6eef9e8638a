import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { findChromium } from "../../tools/chromium.ts";
import { SavedWorld } from "../../tools/practice-table/saved-world.ts";
import { scratchFolders } from "../tools/scratch.js";
import { buildFixture } from "./fixture.js";

const SERVE = fileURLToPath(new URL("../../tools/practice-table/serve.ts", import.meta.url));
const systemFolder = await buildFixture();
const scratch = scratchFolders();

function run(file) {
  const command = ["--import", "tsx", SERVE, systemFolder, "--world", file];
  const server = spawn(process.execPath, command, { env: { ...process.env, PORT: "0" } });
  onTestFinished(() => server.kill());
  return server;
}

async function serve(file) {
  const server = run(file);
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  return { address, crash: () => Promise.all([once(server, "exit"), server.kill("SIGKILL")]) };
}

async function newPage() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

/** What the player finds, once the table is set. */
async function playersView(page) {
  await page.locator("#status").waitFor({ state: "hidden" });
  return page.frame("Player").evaluate(() => ({
    gm: game.users.activeGM.name,
    owned: game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
    mode: game.settings.get("core", "messageMode"),
  }));
}

test("it opens on the ready fight, keeps its world through a crash, and starts afresh only when confirmed", async () => {
  const file = join(scratch(), "new folder", "world.json");
  const [page, first] = await Promise.all([newPage(), serve(file)]);
  const fresh = { gm: "GM", owned: ["Packed hero"], mode: "public" };
  await page.goto(first.address);
  expect(await playersView(page)).toEqual(fresh);
  expect(JSON.parse(readFileSync(file, "utf8")).settings).toEqual({ "fixture.welcomed": true });
  expect(await page.locator("header").textContent()).toContain("This is not Foundry");
  await page.getByText("Player's seat").click();
  expect(await page.frame("Player").locator(".token").isVisible()).toBe(true);
  await page.frame("Player").evaluate(async () => void (await game.actors.contents[0].update({ name: "Veteran" })));
  await first.crash();

  await page.goto((await serve(file)).address);
  expect(await playersView(page)).toEqual({ ...fresh, owned: ["Veteran"] });
  await page.frame("Player").evaluate(() => game.settings.set("core", "messageMode", "self"));
  await page.click("#start-afresh");
  await page.keyboard.press("Enter");
  await page.reload();
  expect(await playersView(page)).toEqual({ ...fresh, owned: ["Veteran"], mode: "self" });

  await page.click("#start-afresh");
  await Promise.all([page.waitForEvent("load"), page.getByText("Delete it").click()]);
  expect(await playersView(page)).toEqual(fresh);
  expect(readFileSync(file, "utf8")).not.toContain("Veteran");
});

test("a damaged world is refused by name, and left as it is", async () => {
  const file = join(scratch(), "world.json");
  writeFileSync(file, '{"users": [');
  const server = run(file);
  const [complaint, [code]] = await Promise.all([text(server.stderr), once(server, "exit")]);
  expect([code, readFileSync(file, "utf8")]).toEqual([1, '{"users": [']);
  expect(complaint).toContain(`${file} is not a saved world`);
});

test("two tables that share a file both keep their play", () => {
  const folder = scratch();
  const complain = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => complain.mockRestore());
  const tables = ["Ann", "Bob"].map((name) => [new SavedWorld(join(folder, "world.json")), name]);
  for (const [saved, name] of [...tables, ...tables]) saved.write({ users: [{ name }] });
  const kept = readdirSync(folder).map((file) => new SavedWorld(join(folder, file)).read().users[0].name);
  expect(kept.toSorted()).toEqual(["Ann", "Bob"]);
  expect(complain).toHaveBeenCalledOnce();
});

test("it answers its own pages only", async () => {
  const { address } = await serve(join(scratch(), "world.json"));
  const status = async (path, options = {}) =>
    (await once(request(address + path, options).end(), "response"))[0].resume().statusCode;
  expect(await status("")).toBe(200);
  expect(await status("", { headers: { host: "elsewhere.test" } })).toBe(403);
  expect(await status("systems/fixture/..%2Foutside")).toBe(404);
  expect(await status("start-afresh")).toBe(404);
  expect(await status("start-afresh", { method: "POST", headers: { origin: "http://elsewhere.test" } })).toBe(403);
  const socket = new WebSocket(`${address.replace("http", "ws")}?world=practice&user=GM`, {
    origin: "http://elsewhere.test",
  });
  expect(String(await once(socket, "error"))).toContain("401");
});
