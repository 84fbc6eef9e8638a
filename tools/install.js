// Installs the locked packages unless they are already there. It runs before any are, so it uses only Node.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const isMissing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn("package-lock.json")).some(isMissing)) {
  // All of npm's output goes to stderr, since some commands promise a clean stdout.
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: ["ignore", process.stderr, process.stderr] });
}
