/** Casts for compendiums. */
import { stableId, SYSTEM_ID } from "../documents/ids.ts";

interface Indexed {
  getIndex(options: { fields: string[] }): Promise<{ contents: { uuid: string }[] }>;
}

/** A compendium's entries as raw data, with more fields than its usual index has. */
export const indexOf = async (pack: object, fields: string[]) =>
  (await (pack as Indexed).getIndex({ fields })).contents;

/** The uuid of an entry in one of this system's compendiums. */
export const shippedUuid = (pack: string, documentName: string, slug: string): string =>
  `Compendium.${SYSTEM_ID}.${pack}.${documentName}.${stableId(slug)}`;
