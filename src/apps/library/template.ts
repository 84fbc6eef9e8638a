import { systemPath } from "../../documents/ids.ts";

export const template = (name: string): string => systemPath(`templates/library/${name}.hbs`);
