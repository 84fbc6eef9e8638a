import { lstatSync, mkdirSync, readlinkSync, statSync, symlinkSync, existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SYSTEM_ID } from "../src/system.ts";
import { buildSystem } from "./build.ts";
import { runAsCommand, typedPath } from "./command.ts";
import { BUILT_SYSTEM } from "./paths.ts";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Where the system belongs, given Foundry's user data folder or the `Data` folder in it. */
function placeIn(folder: string): string {
  if (!isFolder(folder)) throw new Error(`${folder} is not a folder.`);
  const data = basename(folder) === "Data" ? folder : join(folder, "Data");
  if (!["systems", "worlds", "modules"].some((name) => isFolder(join(data, name)))) {
    throw new Error(
      `${folder} is not a Foundry data folder: it has no Data/systems. ` +
        `Foundry shows the right one as "User Data Path" in its configuration.`,
    );
  }
  return join(data, "systems", SYSTEM_ID);
}

/** Links a build into Foundry, so that each later build is installed too. Gives the path of the link. */
export function linkSystem(folder: string, built: string): string {
  const link = placeIn(folder);
  const present = lstatSync(link, { throwIfNoEntry: false });
  if (!present) {
    mkdirSync(dirname(link), { recursive: true });
    // A junction needs no special rights on Windows, and is an ordinary link elsewhere.
    symlinkSync(built, link, "junction");
  } else if (!present.isSymbolicLink() || resolve(dirname(link), readlinkSync(link)) !== resolve(built)) {
    throw new Error(`${link} exists and is not a link to this build, so it was left alone. Move it away first.`);
  }
  return link;
}

runAsCommand(import.meta, async () => {
  const folder = process.argv[2];
  if (!folder) throw new Error("Name Foundry's data folder: npm run link -- <Foundry data folder>");
  const link = linkSystem(typedPath(folder), BUILT_SYSTEM);
  await buildSystem();
  console.log(`Linked ${link} to ${BUILT_SYSTEM}. Restart Foundry to see the system.`);
});
