import { warn } from "../notify.ts";
import { concealing, whyConcealed } from "./concealment.ts";

/** Foundry lets an owner rewrite or remove their combatant, which would be a free choice of Priority. */
export function refuseReordering(): false {
  warn(game.i18n.localize("RL.Table.gmOrder"));
  return false;
}

export class RisingCombatant extends Combatant {
  protected override async _preCreate(...given: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...given)) === false) return false;
    if (!given[2].isGM) this.updateSource({ initiative: null });
    const why = this.token && whyConcealed(this.token);
    if (why) this.updateSource(concealing(why));
  }

  protected override async _preUpdate(...given: Parameters<Combatant["_preUpdate"]>): Promise<boolean | void> {
    const [{ initiative = this.initiative }, , user] = given;
    return user.isGM || initiative === this.initiative ? super._preUpdate(...given) : refuseReordering();
  }

  protected override async _preDelete(...given: Parameters<Combatant["_preDelete"]>): Promise<boolean | void> {
    const mayLeave = given[1].isGM || this.initiative === null || !this.actor || (!!this.tokenId && !this.token);
    return mayLeave ? super._preDelete(...given) : refuseReordering();
  }
}
