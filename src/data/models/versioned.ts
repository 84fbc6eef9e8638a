import { Model, type Schema } from "../../foundry/data.ts";
import { FIRST_FORMAT, FORMAT, isNewer, type Repair, type Versioned } from "../format.ts";
import { migrate } from "../migrations/migrate.ts";
import type { Subject } from "../migrations/steps.ts";
import { isRecord, type RawData } from "../record.ts";
import { repair } from "../repair.ts";
import { COUNTLESS, group, labelled, listOf, text, whole, type SchemaOf } from "./fields.ts";

/** Foundry migrates updates as well as whole data, and does not say which it has. Only whole data names its format. */
const isWhole = (source: unknown): source is RawData => isRecord(source) && "format" in source;

const formatField = () => whole(FIRST_FORMAT, COUNTLESS, FORMAT);

/** Data that is brought up to this release's format as it is read. */
export class VersionedModel extends Model {
  declare static subject: Subject;

  static override defineSchema(): Schema {
    return labelled({ format: formatField() });
  }

  static override migrateData(source: object, options?: object): object {
    if (isWhole(source)) migrate(this.subject, source);
    return super.migrateData(source, options);
  }
}

/** Data that opens even with junk in it, and remembers what the junk was. An update is left as it is, to be refused. */
export class RepairedModel extends VersionedModel {
  static override defineSchema(): SchemaOf<Versioned> {
    return labelled({ format: formatField(), repaired: listOf(group<Repair>({ path: text(), was: text() })) });
  }

  static override migrateData(source: object, options?: object): object {
    super.migrateData(source, options);
    if (!isWhole(source) || isNewer(source)) return source;
    const repairs = repair(this.schema, source);
    if (repairs.length === 0) return source;
    const isOther = (earlier: RawData) =>
      !repairs.some(({ path, was }) => path === earlier.path && was === earlier.was);
    source.repaired = [...(Array.isArray(source.repaired) ? source.repaired.filter(isOther) : []), ...repairs];
    return source;
  }
}
