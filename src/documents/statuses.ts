import type { Creature } from "../rules/creature.ts";
import { say, term } from "../rules/phrase.ts";
import { CONDITIONS, isOneOf, recordOf, STORED_CONDITIONS, type Condition } from "../rules/terms.ts";
import { actionIcon, conditionIcon, hasTiers } from "./icons.ts";
import { stableId } from "../system.ts";
import { words } from "./words.ts";

const SHOW_ICON_ALWAYS = 2;

/** An effect that shows a condition or an ability's effect on a token. The rules never read it. */
export interface Marker {
  _id: string;
  name: string;
  img: string;
  statuses: Condition[];
  showIcon: number;
}

export const markerId = (condition: Condition): string => stableId(`rl${condition}`);

export function markerFor(condition: Condition, tier: number): Marker {
  const name = hasTiers(condition) ? say("RL.Stored.marker", { condition: term(condition), tier }) : term(condition);
  return {
    _id: markerId(condition),
    name: words(name),
    img: conditionIcon(condition, tier),
    statuses: [condition],
    showIcon: SHOW_ICON_ALWAYS,
  };
}

const OF_ABILITIES = "rlAbility";

export const isMarkerId = (id: string): boolean =>
  id.startsWith(OF_ABILITIES) || CONDITIONS.some((condition) => markerId(condition) === id);

/** The markers of what abilities have left. Names make no ids, so these are numbered. */
export const abilityMarkers = ({ effects }: Creature): Marker[] =>
  effects
    .flatMap(({ kind, ability, value }) => (kind === "ability" && ability ? { ...ability, tier: value } : []))
    .map(({ name, icon, tier }, index) => ({
      _id: stableId(`${OF_ABILITIES}${index}x`),
      name: tier > 0 ? words(say("RL.Stored.marker", { condition: name, tier })) : name,
      img: icon || actionIcon("ability"),
      statuses: [],
      showIcon: SHOW_ICON_ALWAYS,
    }));

export function registerStatuses(): void {
  const statuses = recordOf(CONDITIONS, (id) => {
    const hud = isOneOf(STORED_CONDITIONS, id) && { actorTypes: ["character", "creature"] };
    return { id, _id: markerId(id), name: term(id).key, img: conditionIcon(id), hud };
  });
  // Defined and not assigned, so that ours replace core's whatever core's setter does.
  Object.defineProperty(CONFIG, "statusEffects", { value: statuses, configurable: true, enumerable: true });
  // Core's BLIND is "blind" unless it is pointed elsewhere, and would black out a token's sight at Tier 1.
  Object.assign(CONFIG.specialStatusEffects, { DEFEATED: "dead", FLY: "flying", BLIND: "sightless" });
}
