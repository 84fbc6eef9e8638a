import { listOf, record, whole, COUNTLESS } from "./shape.ts";

/** The version of stored data that this release reads and writes. */
export const FORMAT = 1;

/** A stored value that could not be read, kept as text so that it can be reported and is not lost. */
export interface Repair {
  path: string;
  was: string;
}

export interface Versioned {
  format: number;
  repaired: Repair[];
}

export const versioned = (): Versioned => ({ format: FORMAT, repaired: [] });

export const VERSIONED_RULES = { format: whole(1, COUNTLESS), repaired: listOf(record({ path: "", was: "" })) };

export const isNewer = ({ format }: { format?: unknown }): boolean => typeof format === "number" && format > FORMAT;
