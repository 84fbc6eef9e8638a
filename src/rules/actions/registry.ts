import type { Creature } from "../creature.ts";
import type { Action, Tactic } from "../mechanics/action.ts";
import type { ActionId, Intent } from "../record/intent.ts";
import { say } from "../phrase.ts";
import { abilityOf } from "./ability.ts";
import { grip, reload, shareGrip, stow, wear } from "./handling/grip.ts";
import { haul, letGo, struggle } from "./basic/holding.ts";
import { ceaseFocus } from "./basic/cease-focus.ts";
import { manifest } from "./basic/manifest.ts";
import { overexert } from "./basic/overexert.ts";
import { skill } from "./basic/skill.ts";
import { wait } from "./encounter/wait.ts";
import { advance, balance, dash, fly, helpUp, rise, stop } from "./basic/moving.ts";
import { drop, give, launch, pickUp } from "./handling/transfer.ts";
import { dismount, mount } from "./basic/riding.ts";
import { hinderAttack, hinderMovement, hinderSpell } from "./hinder.ts";
import { demoralize } from "./overpower/demoralize.ts";
import { disarm } from "./overpower/disarm.ts";
import { grapple } from "./overpower/grapple.ts";
import { impede } from "./overpower/impede.ts";
import { release } from "./overpower/release.ts";
import { reposition } from "./overpower/reposition.ts";
import { tackle } from "./overpower/tackle.ts";
import { trip } from "./overpower/trip.ts";
import { grab } from "./strike/grab.ts";
import { melee } from "./strike/melee.ts";
import { ranged } from "./strike/ranged.ts";
import { adjust, harm, heal } from "./bookkeeping/pools.ts";
import { condition } from "./bookkeeping/condition.ts";
import { place, shove } from "./bookkeeping/gm-moves.ts";
import { gather, retrieve } from "./handling/aftermath.ts";
import { rest } from "./downtime/rest.ts";
import { train } from "./downtime/train.ts";
import { endTurn, enter, leave, priority, startTurn, tidy, untie } from "./encounter/bookkeeping.ts";
import { attackBlind } from "./tactic/attack-blind.ts";
import { attackSpace } from "./tactic/attack-space.ts";
import { calledShot } from "./tactic/called-shot.ts";
import { diversion } from "./tactic/diversion.ts";
import { plunge } from "./tactic/plunge.ts";
import { provoke } from "./tactic/provoke.ts";
import { rapidStrike } from "./tactic/rapid-strike.ts";
import { steal } from "./tactic/steal.ts";

const ACTIONS: Record<Exclude<ActionId, "ability">, Action | Tactic> = {
  ...{ grab, melee, ranged },
  ...{ attackSpace, attackBlind, calledShot, plunge, diversion, provoke, rapidStrike, steal },
  ...{ disarm, demoralize, grapple, impede, reposition, release, tackle, trip },
  ...{ hinderAttack, hinderMovement, hinderSpell },
  ...{ advance, dash, stop, balance, rise, helpUp, mount, dismount, fly },
  ...{ grip, shareGrip, stow, wear, drop, pickUp, give, launch, reload },
  ...{ struggle, letGo, haul, manifest, ceaseFocus, wait, overexert },
  ...{ skill, harm, heal, adjust, condition, shove, place, rest, train },
  ...{ priority, enter, leave, startTurn, endTurn, retrieve, gather, untie, tidy },
};

export function tacticOf(id: ActionId): Tactic | undefined {
  const declared = id === "ability" ? undefined : ACTIONS[id];
  return declared && "attacks" in declared ? declared : undefined;
}

/** The declaration that an intent means, and a copy of the intent that names a tactic's attack. */
export function actionFor(asked: Intent, actor: Creature): { action: Action; intent: Intent } {
  const { via: wanted, ...intent } = asked;
  if (intent.action === "ability")
    return { action: abilityOf(actor.features.find(({ id }) => id === intent.with)), intent };
  const declared = ACTIONS[intent.action];
  if (!("attacks" in declared)) return { action: declared, intent };
  const via = wanted ?? declared.attacks[0];
  const action = declared.attacks.includes(via)
    ? declared.modify(actionFor({ ...intent, action: via }, actor).action)
    : { cost: "free" as const, impossible: () => say("RL.Refusal.badTactic", { attack: say(`RL.Action.${via}`) }) };
  return { action, intent: { ...intent, via } };
}
