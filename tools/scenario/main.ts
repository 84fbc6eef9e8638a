import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { playCase } from "./play.ts";

function readCases(file: string | undefined): unknown[] {
  if (!file) throw new Error("Usage: npm run -s scenario -- FILE");
  // npm runs scripts from the project's root, wherever it was called.
  const cases: unknown = JSON.parse(new TextDecoder().decode(readFileSync(resolve(process.env.INIT_CWD ?? ".", file))));
  if (!Array.isArray(cases)) throw new Error(`${file} has to hold a JSON array of cases.`);
  return cases;
}

try {
  console.log(JSON.stringify(readCases(process.argv[2]).map(playCase)));
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(error instanceof SyntaxError ? `${process.argv[2]} is not plain JSON: ${cause}` : cause);
  process.exitCode = 1;
}
