import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { findChromium } from "../../tools/chromium.ts";
import { buildFixture } from "./fixture.js";

const SERVE = fileURLToPath(new URL("../../tools/practice-table/serve.js", import.meta.url));
const systemFolder = await buildFixture();
let server;
let address;

beforeAll(async () => {
  server = spawn(process.execPath, ["--import", "tsx", SERVE, systemFolder], { env: { ...process.env, PORT: "0" } });
  [address] = /http:\S+/.exec(await once(server.stdout, "data"));
});
afterAll(() => server.kill());

test("it opens on the system's ready fight, with both seats connected", async () => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("#status").waitFor({ state: "hidden" });
  await page.getByText("Player's seat").click();
  expect(await page.locator("header").textContent()).toContain("This is not Foundry");
  const player = page.frame("Player");
  expect(await player.locator(".token").isVisible()).toBe(true);
  const state = () => [
    game.users.activeGM.name,
    game.actors.contents[0].isOwner,
    game.settings.get("fixture", "welcomed"),
  ];
  expect(await player.evaluate(state)).toEqual(["GM", true, true]);
});

test("it answers its own pages only", async () => {
  const status = async (path, headers) =>
    (await once(get(address + path, { headers }), "response"))[0].resume().statusCode;
  expect(await status("")).toBe(200);
  expect(await status("", { host: "elsewhere.test" })).toBe(403);
  expect(await status("systems/fixture/..%2Foutside")).toBe(404);
  const socket = new WebSocket(`${address.replace("http", "ws")}?world=practice&user=GM`, {
    origin: "http://elsewhere.test",
  });
  expect(String(await once(socket, "error"))).toContain("401");
});
