import { actionFor } from "../actions/registry.ts";
import { blankCreature, blankGear, ordinaryCreature } from "../defaults.ts";
import { torsoPart } from "../body/anatomy.ts";
import { NOTHING_WIELDED, whyUnready, wieldsFor, type Wield } from "../body/wield.ts";
import type { Creature } from "../creature.ts";
import { say, type Phrase } from "../phrase.ts";
import { spaceAt, type Board } from "../board.ts";
import { groundUnder } from "../space/range.ts";
import type { World } from "../record/world.ts";
import type { Action, Trigger, Use } from "../mechanics/action.ts";
import { initialOf, whyInvalid, type Choice } from "../mechanics/choice.ts";
import { distanceOf, limbIdOf } from "../mechanics/contest.ts";
import { isSpent, isTargetedAttack } from "../mechanics/cost.ts";
import type { Intent } from "../record/intent.ts";

const NO_OBJECT = blankGear("");
const NOBODY = ordinaryCreature("");
const A_SPACE: Creature = { ...blankCreature(""), kind: "object", size: 1, height: 0 };

/** An intent with every open choice made. */
export interface Prepared {
  use: Use;
  targets: Creature[];
  choices: Choice[];
  /** What it still lacks: a target, or a place on the map. */
  lacks: Phrase | undefined;
  /** Why it has nothing to be done with. */
  unarmed: Phrase | undefined;
  /** Why one of its choices cannot be. */
  invalid: Phrase | undefined;
}

function targetsOf(world: World, action: Action, actor: Creature, intent: Intent): Creature[] {
  if (!action.target) return [actor];
  if (action.target === "space") {
    if (!world.board || !actor.place) return [A_SPACE];
    const elevation = intent.elevation ?? groundUnder(actor);
    return intent.space ? [{ ...A_SPACE, place: { at: intent.space, elevation } }] : [];
  }
  const self = action.onSelf && (action.suits?.(actor, { world, actor }) ?? true);
  const one = intent.target ?? intent.targets?.[0] ?? (self ? actor.id : undefined);
  const ids = (action.target === "several" ? intent.targets : undefined) ?? (one === undefined ? [] : [one]);
  return [...new Set(ids)].flatMap((id) => world.find(id) ?? []);
}

export const isReady = (use: Use, wield: Wield): boolean =>
  (use.action.mayUse?.(use, wield) ?? false) || !whyUnready(use.world, use.actor, wield);

/** The last weapon if it will serve, or else the best that will. */
function bestWield(use: Use, wields: Wield[]): Wield | undefined {
  const { actor, action } = use;
  const favoured = (wield: Wield) => (action.mayUse ? action.mayUse(use, wield) : wield.id === actor.lastWeapon);
  const ordered = [...wields.filter(favoured), ...wields];
  const distance = action.range ? 0 : distanceOf(use);
  const serves = (wield: Wield) => wield.reach >= distance && !(actor.turn.rapidLeft > 0 && isSpent(actor, wield));
  return (
    ordered.find((wield) => serves(wield) && !wield.weapon.unloaded && isReady(use, wield)) ??
    ordered.find((wield) => isReady(use, wield)) ??
    ordered[0]
  );
}

function wieldFor(use: Use): Wield | undefined {
  const { action, actor, intent } = use;
  if (!action.uses) return NOTHING_WIELDED;
  const wields = wieldsFor(actor, action.uses);
  if (intent.with === undefined || intent.action === "ability") return bestWield(use, wields);
  const id = action.uses === "melee" ? intent.with : limbIdOf(use, intent.with);
  return wields.find((wield) => wield.id === id);
}

/** A point between spaces would let each step of a path cover more than one. */
function snap(board: Board, intent: Intent): void {
  if (intent.space) intent.space = spaceAt(board, intent.space);
  if (intent.path) intent.path = intent.path.map((space) => spaceAt(board, space));
}

export function prepare(world: World, actor: Creature, asked: Intent, trigger?: Trigger): Prepared {
  const { action, intent } = actionFor(asked, actor);
  if (world.board) snap(world.board, intent);
  const targets = targetsOf(world, action, actor, intent);
  const target = targets[0] ?? (action.target === "space" ? A_SPACE : NOBODY);
  const use: Use = { world, intent, action, actor, target, wield: NOTHING_WIELDED, object: NO_OBJECT, trigger };
  const wield = wieldFor(use);
  use.wield = wield ?? NOTHING_WIELDED;
  if (wield?.id) intent.with ??= wield.id;
  const torso = actor.turn.aiming && isTargetedAttack(use) && torsoPart(target);
  if (torso) intent.part ??= torso.id;

  const missing = say(action.target === "space" ? "RL.Refusal.pickOnMap" : "RL.Refusal.noTarget");
  const prepared: Prepared = {
    use,
    targets,
    choices: [],
    lacks: targets.length === 0 ? missing : undefined,
    unarmed: wield ? undefined : say(`RL.Refusal.unarmed.${action.uses ?? "melee"}`),
    invalid: undefined,
  };
  for (const choose of action.choices ?? []) makeChoice(prepared, choose(use));
  return prepared;
}

function makeChoice(prepared: Prepared, choice: Choice | false): void {
  if (!choice) return;
  const { use } = prepared;
  const answer = use.intent[choice.field] ?? initialOf(choice);
  if (answer !== undefined) Object.assign(use.intent, { [choice.field]: answer });
  if (choice.kind === "one") use.object = choice.options.find(({ value }) => value === answer)?.gear ?? use.object;
  prepared.choices.push(choice);
  prepared[choice.kind === "space" || choice.kind === "path" ? "lacks" : "invalid"] ??= whyInvalid(choice, answer);
}
