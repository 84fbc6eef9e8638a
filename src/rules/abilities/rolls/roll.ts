import type { RollKind } from "../../dice/roll.ts";
import { USUAL_DL } from "../../dice/verdict.ts";
import type { Roll, Use } from "../../mechanics/action.ts";
import { modifier } from "../../modifier.ts";
import { say, term } from "../../phrase.ts";
import { SKILLS } from "../../terms.ts";
import { field, RARE } from "../../vocabulary/fields.ts";
import { shape } from "../shapes.ts";
import { rulesFor } from "../types.ts";

export const none = shape({ fields: {}, share: () => ({}) });

/** With no Skill or dice of its own it is the Manifest roll, so that a Spell rolls once. */
export const roll = shape({
  fields: {
    skill: field.term(["", ...SKILLS]),
    dice: field.formula("", RARE),
    against: field.term(["", ...SKILLS]),
    dl: field.formula(""),
    modifier: field.formula("", RARE),
    physical: field.flag(false, RARE),
  },
  gives: ["result", "margin"],
  sentence({ dice, dl, modifier: added, ...words }, values) {
    const own = values.skill ? words.skill : term("manifest");
    const pool = values.dice === undefined ? own : say("RL.Ability.Roll.roll.dice", { dice });
    const rolled = values.modifier ? say("RL.Ability.Roll.roll.modified", { pool, modifier: added }) : pool;
    const data = { rolled, against: words.against, dl: values.dl === undefined ? USUAL_DL : dl };
    return say(`RL.Ability.Roll.roll.${!values.against ? "check" : values.dl ? "both" : "attack"}`, data);
  },
  share(_, { clause, context: { power }, hostile }, valuesFor) {
    const { manifest } = rulesFor(power, clause);
    function rollFor(use: Use): Roll {
      const { skill, dice, against, dl = USUAL_DL, physical } = valuesFor(use);
      const manifests = dice === undefined && !!manifest && (!skill || skill === manifest);
      const willing =
        use.target.id === use.actor.id || (!hostile && !!use.target.id && use.target.side === use.actor.side);
      const kinds: RollKind[] = [
        ...(manifests ? ["manifest" as const] : []),
        ...(physical ? ["physical" as const] : []),
      ];
      return {
        skill: skill || (manifests ? manifest : ""),
        ...(dice !== undefined ? { dice } : !skill && !manifests && { dice: 1 }),
        ...(against && !willing && { against }),
        dl: manifests ? Math.max(dl, USUAL_DL) : dl > 0 || !against ? dl : null,
        kinds,
      };
    }
    return {
      roll: rollFor,
      modifiers: (use) => [modifier("ability", valuesFor(use).modifier ?? 0, { label: power.name })],
    };
  },
});
