import { changedSystem, ItemBase } from "../foundry/documents.ts";
import { assumeFormat } from "../data/migrations/migrate.ts";
import type { Phrase } from "../rules/phrase.ts";
import { isOneOf } from "../rules/terms.ts";
import { refusesValues, refusesWrite, storedFaults } from "./faults.ts";
import { typeIcon } from "./icons.ts";
import { GEAR_TYPES, type ItemSystem, type ItemSystems, type ItemType } from "../data/items.ts";

export type ItemOf<Type extends ItemType> = RisingItem & { type: Type; system: ItemSystems[Type] };

export class RisingItem extends ItemBase {
  declare system: ItemSystem;

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: typeIcon(data?.type ?? "gear") };
  }

  protected override _initializeSource(data: this | Item.CreateData, options?: object) {
    assumeFormat(data);
    return super._initializeSource(data, options);
  }

  is<Type extends ItemType>(...types: Type[]): this is { type: Type; system: ItemSystems[Type] } {
    return isOneOf(types, this.type);
  }

  /** What was wrong with its stored data. */
  get faults(): Phrase[] {
    return storedFaults(this);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesWrite(this, this.parent) || (await super._preCreate(data, options, user)) === false) return false;
    if (this.is(...GEAR_TYPES) && this.system.grip.some((limb) => !this.parent?.items.has(limb))) {
      this.updateSource({ system: { grip: [] } });
    }
  }

  override refuses(changes: object): boolean {
    return refusesWrite(this, this.parent) || refusesValues(this, changedSystem(this, changes));
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return this.refuses(changes) ? false : super._preUpdate(changes, options, user);
  }

  protected override async _preDelete(
    options: Item.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return refusesWrite(this.parent) ? false : super._preDelete(options, user);
  }
}
