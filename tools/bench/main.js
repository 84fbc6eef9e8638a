/** npm run bench -- [--json FILE] [--seed NUMBER] [--only PATTERN] [--profile] */
import { statSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startHarness } from "../../tests/browser/harness.js";
import { buildSystem } from "../build.ts";
import { runAsCommand, typedPath } from "../command.ts";
import { buildProbe } from "./probe.js";
import { Profiler } from "./profile.js";
import { median, rounded, tableOf } from "./report.js";
import { ROWS, SCRIPT_KILOBYTES } from "./rows.js";
import { generateWorld } from "./world.js";

const OPTIONS = {
  json: { type: "string" },
  seed: { type: "string", default: "1" },
  only: { type: "string", default: "" },
  profile: { type: "boolean", default: false },
};
const WORLDS = [
  { label: "usual", scale: 1, starts: 3 },
  { label: "ten times", scale: 10, starts: 1 },
];

class Bench {
  results = [];

  constructor(options) {
    Object.assign(this, options);
  }

  #wants = (name) => new RegExp(this.only, "i").test(name);

  #note(name, samples, target = null) {
    if (samples.length === 0) throw new Error(`"${name}" gave no sample with the seed ${this.seed}.`);
    this.results.push({
      name,
      value: rounded(median(samples)),
      target: target && rounded(target),
      samples: samples.length,
    });
  }

  async #open(scale, cards) {
    const world = await this.harness.openWorld(generateWorld(this.seed, scale, cards));
    await world.seedDice(this.seed);
    return world;
  }

  /** Joins, and gives the time and the kilobytes of the system's scripts that it took for the client to settle. */
  async #join(world, user) {
    const scripts = new Set();
    const count = (request) => scripts.add(/\/systems\/[^/]+\/(.+\.js)$/.exec(request.url())?.[1]);
    this.harness.context.on("request", count);
    const start = performance.now();
    const page = await world.join(user);
    await world.settled();
    const time = performance.now() - start;
    this.harness.context.off("request", count);
    const sizes = [...scripts].filter(Boolean).map((file) => statSync(join(this.systemFolder, file)).size);
    await page.addScriptTag({ content: this.probe });
    return { page, time, kilobytes: sizes.reduce((sum, size) => sum + size, 0) / 1000 };
  }

  /** Real cards for the log, from strikes in the same world. */
  async #playCards() {
    const world = await this.#open(1);
    const { page } = await this.#join(world, "GM");
    const cards = await page.evaluate(() => globalThis.sample({ work: "card", count: 12 }));
    await world.close();
    return cards;
  }

  async #timeStart(world, { label, scale, starts }) {
    for (const user of scale === 1 ? ["GM", "Player"] : ["GM"]) {
      const joins = [];
      while (joins.length < starts) {
        joins.push(await this.#join(world, user));
        await world.leave(joins.at(-1).page);
      }
      this.#note(
        `Start-up of the whole page, ${user}, ${label} (ms)`,
        joins.map(({ time }) => time),
      );
      if (scale === 1) this.#note(`Script loaded at start, ${user} (KB)`, [joins[0].kilobytes], SCRIPT_KILOBYTES);
    }
  }

  async #timeRows(world, { label, scale }) {
    const { page } = await this.#join(world, "GM");
    const profiler = this.profile && (await Profiler.attach(page));
    for (const { name, work, counts, target, tenfold, giants } of ROWS) {
      const [title, count] = [`${name}, ${label} (ms)`, counts[scale === 1 ? 0 : 1]];
      if (count === 0 || !this.#wants(title)) continue;
      const role = giants && scale > 1 ? "Giant" : "Duellist";
      const samples = await page.evaluate((job) => globalThis.sample(job), { work, role, count });
      const usual = this.results.find((result) => result.name === `${name}, usual (ms)`);
      this.#note(title, samples, scale === 1 ? target : usual && tenfold?.(usual.value));
      if (profiler) console.log(`${title}\n${await profiler.report()}\n`);
    }
  }

  async run() {
    const cards = await this.#playCards();
    for (const kind of WORLDS) {
      const world = await this.#open(kind.scale, cards);
      if (this.#wants(`Start-up, ${kind.label}`)) await this.#timeStart(world, kind);
      if (ROWS.some(({ name }) => this.#wants(`${name}, ${kind.label}`))) await this.#timeRows(world, kind);
      await world.close();
    }
    return this.results;
  }
}

runAsCommand(import.meta, async () => {
  const { json, seed, ...options } = parseArgs({ options: OPTIONS }).values;
  if (!/^\d+$/.test(seed)) throw new Error(`--seed takes a whole number, not "${seed}".`);
  const systemFolder = await mkdtemp(join(tmpdir(), "rising-legends-bench-"));
  let harness;
  try {
    const [probe] = await Promise.all([buildProbe(), buildSystem(systemFolder)]);
    harness = await startHarness({ systemFolder });
    const results = await new Bench({ ...options, seed: Number(seed), harness, probe, systemFolder }).run();
    console.log(tableOf(results));
    if (json) await writeFile(typedPath(json), `${JSON.stringify(results, ["name", "value", "target"], 2)}\n`);
  } finally {
    await harness?.close();
    await rm(systemFolder, { recursive: true });
  }
});
