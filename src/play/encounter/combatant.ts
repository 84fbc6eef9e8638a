import { flagOf, updateSource } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../system.ts";
import { isInTheOpen } from "../knowledge.ts";
import { warn } from "../notify.ts";
import { Snapshot } from "../snapshot.ts";

/** Marks a combatant that we have hidden, and so will reveal. One that the GM hides in the tracker is left alone. */
const UNMET = `flags.${SYSTEM_ID}.unmet`;

export const concealment = (hidden: boolean) => ({ hidden, [UNMET]: hidden });

export const isUnmet = (combatant: Combatant): boolean => flagOf(combatant, "unmet") === true;

/** Whether the players could see a token now, whatever the turn order has told them of it. */
export const isInView = (token: TokenDocument): boolean =>
  !!token.actor && isInTheOpen(new Snapshot(token.parent ?? undefined, undefined, [token]), token.actor.uuid);

/** Foundry lets an owner rewrite or remove their combatant, which would be a free choice of Priority. */
export function refuseReordering(): false {
  warn(game.i18n.localize("RL.Table.gmOrder"));
  return false;
}

export class RisingCombatant extends Combatant {
  protected override async _preCreate(...given: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...given)) === false) return false;
    if (!given[2].isGM) updateSource(this, { initiative: null });
    if (this.token && !isInView(this.token)) updateSource(this, concealment(true));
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
