/** Runs the check's steps in order, and writes its report. */
import { words } from "../../documents/words.ts";
import { say, type Phrase } from "../../rules/phrase.ts";
import { Refused } from "../../play/request.ts";
import { claimSeat, isWriter } from "../../play/write/seat.ts";
import { MESSAGES, WINDOWS } from "./drawings.ts";
import { EXCHANGES } from "./exchanges.ts";
import { expectSame } from "./expect.ts";
import { PROBES } from "./probes.ts";
import { Stage, writerAtRest } from "./stage.ts";

type Step = (stage: Stage) => Promise<unknown>;

const PATIENCE_SECONDS = 60;

const text = (key: string, data?: Phrase["data"]): string => words(say(`RL.SelfCheck.${key}`, data));

/** The message and where it came from, without the server's address or any user's name. */
function describe(error: unknown): string {
  if (error instanceof Refused) return words(error.reason);
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  const names = game.users.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const told = names.reduce((rest, name) => rest.replaceAll(name, text("user")), message.replaceAll(location.host, ""));
  return [told, ...(stack.match(/[\w-]+\.m?js:\d+:\d+/g)?.slice(0, 3) ?? [])].join(" < ");
}

/** What went wrong, or undefined. Work that hangs must not keep the documents from being removed. */
async function attempt(work: () => Promise<unknown>): Promise<string | undefined> {
  let timer: number | undefined;
  const patience = new Promise((_, reject) => {
    timer = window.setTimeout(
      () => reject(new Error(text("hung", { seconds: PATIENCE_SECONDS }))),
      PATIENCE_SECONDS * 1000,
    );
  });
  return Promise.race([work(), patience])
    .then(() => undefined, describe)
    .finally(() => clearTimeout(timer));
}

async function documents(stage: Stage): Promise<void> {
  if (!isWriter()) claimSeat();
  await writerAtRest();
  expectSame("this tab is the writer", isWriter(), true);
  await stage.build();
}

async function cleanUp(stage: Stage): Promise<string | undefined> {
  const faults = [];
  for (const remove of stage.removals) faults.push(await attempt(() => remove().then(writerAtRest)));
  faults.push(await attempt(async () => expectSame("documents left over", stage.leftOver, 0)));
  return faults.filter(Boolean).join("; ") || undefined;
}

function heading(): string[] {
  const modules = game.modules.filter(({ active }) => active).length;
  const setting = text("setting", { modules, language: game.i18n.lang });
  return [text("versions", { system: game.system.version, foundry: game.version }), setting, navigator.userAgent];
}

export async function runSelfCheck(): Promise<{ report: string; failures: number }> {
  const stage = new Stage();
  const steps: Record<string, Step> = { ...PROBES, ...WINDOWS, ...EXCHANGES, ...MESSAGES };
  const faults = new Map([["documents", await attempt(() => documents(stage))]]);
  if (!faults.get("documents")) {
    for (const [id, step] of Object.entries(steps)) faults.set(id, await attempt(() => step(stage)));
  }
  faults.set("cleanUp", await cleanUp(stage));

  const lines = ["documents", ...Object.keys(steps), "cleanUp"].map((id) => {
    const [step, fault] = [say(`RL.SelfCheck.Step.${id}`), faults.get(id)];
    return text(fault ? "failed" : faults.has(id) ? "passed" : "skipped", { step, fault: fault ?? "" });
  });
  return { report: [...heading(), "", ...lines].join("\n"), failures: [...faults.values()].filter(Boolean).length };
}
