/** CPU profiles of the timed stretches, summed by whose code ran and by function. */
import { PROBE_URL } from "./probe.js";

const INTERVAL_MICROSECONDS = 200;
const LISTED = 24;
const WAITING = { "(idle)": "waiting", "(program)": "browser", "(garbage collector)": "garbage" };

function ownerOf({ url, functionName }) {
  if (url.includes("/systems/") || url.endsWith(PROBE_URL)) return "system";
  if (url.includes("/stand-in/")) return "stand-in";
  return url.includes("handlebars") ? "Handlebars" : WAITING[functionName];
}

const add = (sums, key, amount) => sums.set(key, (sums.get(key) ?? 0) + amount);

export class Profiler {
  #owners = new Map();
  #within = new Map();
  #own = new Map();
  #session;

  static async attach(page) {
    const profiler = new Profiler();
    const session = (profiler.#session = await page.context().newCDPSession(page));
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
    // The page starts and stops it with no wait, so that the profile holds the timed work alone.
    session.on("Profiler.consoleProfileFinished", ({ profile }) => profiler.#count(profile));
    await page.evaluate(() => void (globalThis.isProfiled = true));
    return profiler;
  }

  /** A built-in function counts for whoever called it. */
  #count({ nodes, samples }) {
    const byId = new Map(nodes.map((node) => [node.id, node]));
    for (const node of nodes) for (const child of node.children ?? []) byId.get(child).parent = node;
    for (const id of samples) {
      const frames = [];
      for (let node = byId.get(id); node?.parent; node = node.parent) frames.push(node.callFrame);
      if (frames.some(({ functionName }) => functionName.startsWith("profile"))) continue;
      const names = frames.map(({ functionName }) => functionName).filter(Boolean);
      add(this.#owners, frames.map(ownerOf).find(Boolean) ?? "browser", 1);
      if (names[0] in WAITING) continue;
      add(this.#own, names[0], 1);
      for (const name of new Set(names)) add(this.#within, name, 1);
    }
  }

  /** What was sampled since the last report. */
  async report() {
    // Its answer comes after the last profile.
    await this.#session.send("Profiler.enable");
    const all = [...this.#owners.values()].reduce((sum, count) => sum + count, 0);
    const line = (title, sums) => {
      const top = [...sums].sort((a, b) => b[1] - a[1]).slice(0, LISTED);
      sums.clear();
      return `  ${title}: ${top.map(([name, count]) => `${name} ${Math.round((100 * count) / all)}%`).join(", ")}`;
    };
    return [line("By owner", this.#owners), line("With callees", this.#within), line("Alone", this.#own)].join("\n");
  }
}
