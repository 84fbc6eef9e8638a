/** CPU profiles of the timed stretches, summed by whose code ran and by function. */
import type { Profiler as Protocol } from "node:inspector";
import type { CDPSession, Page } from "playwright-core";
import type { Probe } from "./job.ts";
import { PROBE_URL } from "./probe.ts";
import { sum } from "./report.ts";

declare const bench: Probe;

type Sums = Map<string, number>;

const INTERVAL_MICROSECONDS = 200;
const LISTED = 24;
const WAITING: Record<string, string> = {
  "(idle)": "waiting",
  "(program)": "browser",
  "(garbage collector)": "garbage",
};

function ownerOf({ url, functionName }: Protocol.ProfileNode["callFrame"]): string | undefined {
  if (url.includes("/systems/") || url.endsWith(PROBE_URL)) return "system";
  if (url.includes("/stand-in/")) return "stand-in";
  return url.includes("handlebars") ? "Handlebars" : WAITING[functionName];
}

const count = (sums: Sums, key: string) => sums.set(key, (sums.get(key) ?? 0) + 1);

export class Profiler {
  readonly #owners: Sums = new Map();
  readonly #within: Sums = new Map();
  readonly #own: Sums = new Map();
  readonly #session: CDPSession;

  constructor(session: CDPSession) {
    this.#session = session;
  }

  static async attach(page: Page): Promise<Profiler> {
    const session = await page.context().newCDPSession(page);
    const profiler = new Profiler(session);
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
    // The page starts and stops it with no wait, so that the profile holds the timed work alone.
    session.on("Profiler.consoleProfileFinished", ({ profile }) => profiler.#count(profile));
    await page.evaluate(() => bench.startProfiling());
    return profiler;
  }

  /** A built-in function counts for whoever called it. */
  #count({ nodes, samples = [] }: Protocol.Profile): void {
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node] as const)));
    for (const id of samples) {
      const frames = [];
      for (let node = byId.get(id); node && parents.has(node.id); node = parents.get(node.id))
        frames.push(node.callFrame);
      if (frames.some(({ functionName }) => functionName.startsWith("profile"))) continue;
      const names = frames.map(({ functionName }) => functionName).filter(Boolean);
      count(this.#owners, frames.map(ownerOf).find(Boolean) ?? "browser");
      if (!names[0] || names[0] in WAITING) continue;
      count(this.#own, names[0]);
      for (const name of new Set(names)) count(this.#within, name);
    }
  }

  /** What was sampled since the last report. */
  async report(): Promise<string> {
    // Its answer comes after the last profile.
    await this.#session.send("Profiler.enable");
    const all = sum(this.#owners.values());
    const line = (title: string, sums: Sums) => {
      const top = [...sums].sort((a, b) => b[1] - a[1]).slice(0, LISTED);
      sums.clear();
      return `  ${title}: ${top.map(([name, times]) => `${name} ${Math.round((100 * times) / all)}%`).join(", ")}`;
    };
    return [line("By owner", this.#owners), line("With callees", this.#within), line("Alone", this.#own)].join("\n");
  }
}
