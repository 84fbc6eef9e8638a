import { migrateDelta } from "../data/migrations/migrate.ts";

export class RisingToken extends TokenDocument {
  protected override _initializeSource(data: TokenDocument.CreateData, options?: object) {
    if (!(data instanceof TokenDocument)) migrateDelta(data.delta);
    return super._initializeSource(data, options);
  }
}
