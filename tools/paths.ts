import { resolve } from "node:path";
import { SYSTEM_ID } from "../src/system.ts";

export const inProject = (...path: string[]): string => resolve(import.meta.dirname, "..", ...path);

/** Where the system is built, unless another folder is named. */
export const BUILT_SYSTEM = inProject("dist", SYSTEM_ID);
