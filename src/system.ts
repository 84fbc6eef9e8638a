export const SYSTEM_ID = "rising-legends";

/** A document id that follows from a name, so that links and markers can be found without a search. */
export const stableId = (slug: string): string =>
  slug
    .replace(/[^a-zA-Z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

/** The address of one of the system's files at run time. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);
