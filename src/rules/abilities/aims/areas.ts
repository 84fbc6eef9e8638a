/** Aims at everyone in an area. */
import type { Area } from "../../area.ts";
import { isUnbroken, openPart, sameSpace, spacesWithin, type Board, type Space } from "../../board.ts";
import { isOnMap, type Action, type Covering, type Use } from "../../mechanics/action.ts";
import type { Choice } from "../../mechanics/choice.ts";
import { counted, say, type Phrase, type Reason, type Word } from "../../phrase.ts";
import { pointed } from "../../space/areas.ts";
import { extentOf, rangeOnMap, whyCutOff, type Extent } from "../../space/range.ts";
import { field, RARE, type Values } from "../../vocabulary/fields.ts";
import { shape, type Compiling } from "../shapes.ts";
import { AFFECTING, AURA, isAffected, layZone } from "../zones.ts";
import { rangeFor } from "./creatures.ts";

const STAYING = { stays: field.flag(), ...AFFECTING };

/** Gives the area from the user's own extent and the one that is aimed at. */
type Placing = (board: Board, own: Extent, aim: Extent, use: Use) => Area | null;

interface Covered extends Values<typeof AFFECTING>, Pick<Covering, "aim" | "misplaced"> {
  stays: boolean;
  solid?: boolean;
  /** It moves with its user. */
  follows?: boolean;
}

function covering(covered: Covered, compiling: Compiling, place: Placing): Partial<Action> {
  const { aim, misplaced, stays, follows, solid = false, sparesUser } = covered;
  const { clause, context, contextOf, hostile } = compiling;
  const { who, other } = context.happening ?? {};
  const affecting = { ...covered, sparesUser: sparesUser || aim === "direction" || (aim === "none" && hostile) };
  const area: Covering = {
    aim,
    misplaced,
    placed(use) {
      const { world, actor, target } = use;
      const [own, there] = [extentOf(world, actor), extentOf(world, target)];
      return world.board && own && there && place(world.board, own, there, use);
    },
    affects: ({ actor }, one) => isAffected(affecting, actor, one),
    ...(stays && {
      leave: (use, exchange, placed) =>
        layZone(exchange, clause, contextOf(use), follows ? undefined : { area: placed, solid }),
    }),
  };
  return {
    ...{ area, target: "space", onSelf: true, unaimed: true },
    // Nobody is asked where a triggered area goes: it goes at the other creature in what happened.
    ...(who && { aimedAt: () => [who, other].find((id) => id && id !== context.actor.id) ?? context.actor.id }),
  };
}

/** Walls stop an area even where they would not stop the magic that makes it. */
function whyNotThere(use: Use, there: Extent | null): Reason {
  const { world, actor, action } = use;
  const [own, range] = [extentOf(world, actor), action.range?.(use) ?? 0];
  const distance = rangeOnMap(world, own, there);
  if (!world.board || !own || !there || distance === null) return undefined;
  if (distance > range) return say("RL.Refusal.outOfRange", { distance: counted("space", distance), range });
  return whyCutOff(world.board, own, there, range);
}

function sentence(kind: string, words: Record<string, Word>, values: Values<typeof AFFECTING>): Phrase {
  const among = say(`RL.Ability.Area.${values.affects}`, { area: say(`RL.Ability.Aim.${kind}`, words) });
  return values.sparesUser ? say("RL.Ability.Area.sparing", { among }) : among;
}

const aroundUser =
  (radius: number): Placing =>
  (_, from) => ({ shape: "burst", size: Math.max(0, radius), from });

export const burst = shape({
  fields: { radius: field.formula("1"), range: field.formula("", { label: "RL.Ability.Field.thrown" }), ...STAYING },
  sentence: (words, values) => sentence(values.range === undefined ? "burst.around" : "burst.text", words, values),
  share({ radius, range, ...rest }, compiling) {
    const size = Math.max(0, radius);
    if (range === undefined) {
      return { ...covering({ ...rest, aim: "none" }, compiling, aroundUser(radius)), range: () => size };
    }
    const misplaced = (use: Use) => whyNotThere(use, extentOf(use.world, use.target));
    return {
      ...covering({ ...rest, aim: "space", misplaced }, compiling, (_, _own, from) => ({ shape: "burst", size, from })),
      range: (use) => rangeFor(use, range),
    };
  },
});

export const aura = shape({
  fields: AURA,
  sentence: (words, values) => sentence("aura.text", words, values),
  share: ({ radius, ...rest }, compiling) => ({
    ...covering({ ...rest, aim: "none", stays: true, follows: true }, compiling, aroundUser(radius)),
    range: () => Math.max(0, radius),
  }),
});

const ray = (kind: "cone" | "line", usualLength: `${number}`) =>
  shape({
    fields: { length: field.formula(usualLength), ...STAYING },
    sentence: (words, values) => sentence(`${kind}.text`, words, values),
    share({ length, ...rest }, compiling) {
      const size = Math.max(0, length ?? 0);
      const place: Placing = (board, own, aim) => pointed(board, { shape: kind, size }, own, aim);
      return { ...covering({ ...rest, aim: "direction" }, compiling, place), range: () => size };
    },
  });

export const cone = ray("cone", "3");
export const line = ray("line", "5");

/** The spaces of a Wall: where it is aimed, and then its path, which may double back to branch. */
const laid = ({ target, intent }: Use): Space[] => (target.place ? [target.place.at, ...(intent.path ?? [])] : []);

const distinct = (board: Board, spaces: Space[]): Space[] =>
  spaces.filter((space, index) => spaces.findIndex((other) => sameSpace(board, space, other)) === index);

function whyBadWall(use: Use, most: number): Reason {
  const { world, target, intent } = use;
  const { board } = world;
  const { path = [] } = intent;
  if (!board || !target.place || target.id) return undefined;
  if (!isUnbroken(board, target.place.at, path)) return say("RL.Refusal.brokenPath");
  if (openPart(board, target.place, path).length < path.length) return say("RL.Refusal.blockedPath");
  return distinct(board, laid(use)).length > most && say("RL.Refusal.wallTooLong", { most: counted("space", most) });
}

function wallPath(use: Use, most: number): Choice | false {
  const { board } = use.world;
  const spaces = laid(use);
  const [from, end] = [spaces[0], spaces.at(-1)];
  if (!board || !isOnMap(use) || !from || !end || most < 2) return false;
  const legal = () => spacesWithin(board, end, Math.min(10, Math.max(0, most - distinct(board, spaces).length)));
  return { kind: "path", field: "path", label: say("RL.Choice.wall"), from, legal };
}

export const wall = shape({
  fields: {
    length: field.formula("3"),
    range: field.formula("5"),
    solid: field.flag(),
    height: field.formula("2", RARE),
    ...STAYING,
    stays: field.flag(true, RARE),
  },
  sentence: (words, values) => sentence(values.solid ? "wall.solid" : "wall.text", words, values),
  share({ length, range, height, ...rest }, compiling) {
    const place: Placing = (_board, _own, start, use) => {
      const from = { ...start, spaces: laid(use), high: start.low + Math.max(1, height) - 1 };
      return { shape: "wall", size: 0, from };
    };
    function misplaced(use: Use): Reason {
      const start = extentOf(use.world, use.target);
      return laid(use)
        .map((at) => whyNotThere(use, start && { ...start, spaces: [at] }))
        .find(Boolean);
    }
    return {
      ...covering({ ...rest, aim: "space", misplaced }, compiling, place),
      range: (use) => rangeFor(use, range),
      choices: [(use) => !use.target.id && wallPath(use, length)],
      impossible: (use) => whyBadWall(use, Math.max(1, length)),
    };
  },
});
