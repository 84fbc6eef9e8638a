import { migrateDelta } from "../data/migrations/migrate.ts";

export class RisingToken extends TokenDocument {
  protected override _initializeSource(data: TokenDocument.CreateData, options?: object) {
    if (!(data instanceof TokenDocument)) migrateDelta(data.delta);
    return super._initializeSource(data, options);
  }

  /** A large token lies under smaller ones, so that it hides neither its rider nor a creature in its grasp. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.width > 1) this.sort = Math.min(this.sort, -this.width);
  }
}
