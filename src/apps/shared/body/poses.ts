/** How each kind of part looks, and where it sits on its parent, in each of a few poses. */
import { isLimb } from "../../../rules/body/anatomy.ts";
import type { Part } from "../../../rules/creature.ts";
import type { PartKind } from "../../../rules/terms.ts";
import type { Joint, Stroke } from "./strokes.ts";

/** Where the parts of one kind sit. Several spread from `at`, or from `from`, as far as `to`. */
export interface Socket {
  at: Joint;
  from?: Joint;
  to?: Joint;
  /** They come in pairs, mirrored. */
  paired?: boolean;
  /** They come in pairs seen from the side, the far one shifted by this much. */
  far?: readonly [number, number];
  scale?: number;
  behind?: boolean;
}

type ByKind<Value> = Partial<Record<PartKind, Value>>;

export interface Pose {
  /** What hangs on a part hangs on the tip of its first stroke, unless it has a socket. */
  shapes: ByKind<string> & { other: string };
  sockets: ByKind<ByKind<Socket>>;
}

/** A shape is strokes parted by "|". A stroke is dots parted by ",", each "x y radius". */
export const strokesOf = (shape: string): Stroke[] =>
  shape.split("|").map((stroke) =>
    stroke.split(",").map((dot) => {
      const [x = 0, y = 0, radius = 0] = dot.trim().split(" ").map(Number);
      return [x, y, radius];
    }),
  );

export const HELD_SHAPES = {
  weapon: "-10 10 1.8, 12 10 1.8 | 12 2 1.6, 12 18 1.6 | 13 10 3, 38 10 3, 50 10 .4",
  shield: "6 0 15, 6 8 15, 6 20 7",
  thing: "3 16 8, 3 20 9",
};

const SHAPES: Pose["shapes"] = {
  torso: "0 20 25, 0 32 26, 0 56 16, 0 72 21 | -25 8 9, 0 0 10, 25 8 9",
  stomach: "0 -3 11, 0 5 12",
  neck: "0 0 8, 0 12 7",
  head: "0 11 13, 0 19 18, 0 28 19",
  eye: "-1.5 0 3.4, 1.5 0 3.4",
  ear: "0 -3 3, -2 4 4.5",
  teeth: "-6 1 2, 0 -1 3, 6 1 2",
  fangs: "-6 0 2.8, -7 -6 2, -4 -13 .4 | 6 0 2.8, 7 -6 2, 4 -13 .4",
  horns: "-11 0 5, -27 8 4, -22 27 .5 | 11 0 5, 27 8 4, 22 27 .5",
  arm: "0 0 9.5, 2 20 9.5, 1 38 6, 1 50 7.5, -1 74 4.2",
  leg: "0 0 12, 2 24 13, 1 52 7, 2 68 9.5, 0 102 4.6",
  tail: "0 0 8, -4 30 7, 8 60 5, 36 66 3.4, 48 52 1.2",
  tentacle: "0 0 9, -10 30 7.5, 12 58 5.5, -4 88 3.6, 12 108 2.2, 24 98 1",
  wing:
    "0 0 6, 26 -18 5, 46 -52 4, 50 -56 3.5 | 50 -56 3, 86 -44 6, 108 -8 .6 | 50 -52 3, 76 -26 12, 90 14 .6 |" +
    "46 -46 3, 60 -12 13, 66 26 .6 | 38 -32 3, 41 -2 12, 42 28 .6 | 24 -14 3, 22 6 11, 20 28 .6",
  hand: "0 3 5, 0 10 6.5 | -4.5 12 1.9, -6 23 1.5 | -1.5 12 1.9, -2 25 1.5 | 1.5 12 1.9, 2 25 1.5 | 4.5 12 1.9, 6 23 1.5 | 4 5 2.2, 12 13 1.6",
  foot: "0 2 5, 2 9 6.5, 16 11 4",
  hoof: "0 2 5, 0 8 7.5 | -6 12 3, 7 12 3",
  claw: "0 0 3, 2 12 2.4, -1 22 .4 | -3 0 3, -6 10 2.2, -10 18 .4 | 3 0 3, 9 9 2.2, 9 19 .4",
  talon: "0 0 4, 0 10 3, 1 21 .5 | 0 4 3, -10 8 2.6, -14 18 .5 | 0 4 3, 11 8 2.6, 15 18 .5",
  stinger: "0 0 3, 0 8 8, 0 16 2.5, 5 28 .4",
  other: "0 0 5, 0 12 8, 0 26 5",
};

/** A head grows upward, so its x axis points the other way. */
const FACE: ByKind<Socket> = {
  eye: { at: [-8, 26, 0], from: [-7, 36, 0], to: [-9, 19, 0], paired: true },
  ear: { at: [-19, 23, 0], to: [-14, 40, 30], paired: true, behind: true },
  teeth: { at: [0, 10, 0], to: [0, 16, 0] },
  fangs: { at: [0, 8, 0], to: [0, 18, 0] },
  horns: { at: [0, 38, 0], to: [0, 20, 0], behind: true },
};

const UPRIGHT: Pose = {
  shapes: SHAPES,
  sockets: {
    head: FACE,
    torso: {
      stomach: { at: [0, 58, 0], to: [0, 20, 0] },
      neck: { at: [0, -6, 180], from: [-18, 0, 225], to: [18, 0, 135], behind: true },
      head: { at: [0, -2, 180], from: [-22, 0, 215], to: [22, 0, 145] },
      arm: { at: [29, 9, 20], from: [29, 7, 105], to: [20, 44, 30], paired: true },
      leg: { at: [11, 80, 4], from: [9, 82, 2], to: [16, 72, 42], paired: true, behind: true },
      wing: { at: [14, 6, 8], to: [12, 56, -40], paired: true, behind: true },
      tail: { at: [4, 76, 48], to: [-4, 76, -70], behind: true },
      tentacle: { at: [7, 82, 6], to: [22, 44, 95], paired: true, behind: true },
      other: { at: [22, 34, 80], to: [18, 66, 60], paired: true },
    },
  },
};

const PERCHED: Pose = {
  shapes: {
    ...SHAPES,
    torso: "0 18 24, 0 40 30, 0 62 22, 0 84 10",
    neck: "0 -4 13, 0 2 13",
    ear: "0 0 2.5, -2 9 .8",
    teeth: "0 9 6, 0 -7 .6",
    leg: "0 0 9, 0 16 4, 0 34 2.6",
  },
  sockets: {
    head: FACE,
    torso: {
      ...UPRIGHT.sockets.torso,
      wing: { at: [16, 24, 4], to: [14, 60, -40], paired: true, behind: true, scale: 1.15 },
    },
  },
};

const WRITHING: Pose = {
  shapes: { ...SHAPES, torso: "0 30 26, 0 50 34, 0 66 30", head: "0 -2 20, 0 16 28, 0 30 28" },
  sockets: UPRIGHT.sockets,
};

const PROFILE_SHAPES: Pose["shapes"] = {
  ...SHAPES,
  head: "0 0 15, 0 14 15, 1 28 9, 1 40 8.5",
  eye: "0 -1 3, 0 1 3",
  ear: "0 0 4, 0 7 5, 0 18 .6",
  teeth: "0 -5 2.2, 0 7 2.2",
  fangs: "0 0 2.8, 8 1 2, 14 -2 .4 | 0 -8 2.6, 7 -7 1.8, 12 -10 .4",
  horns: "0 0 4.5, -16 -4 3.6, -22 -24 .5",
};

const PROFILE: ByKind<Socket> = {
  eye: { at: [-2, 9, 0], to: [2, -6, 0], far: [-7, 4] },
  ear: { at: [-7, -7, -125], to: [6, -10, -170], far: [-4, 7], behind: true },
  teeth: { at: [5, 37, 0], to: [6, 20, 0] },
  fangs: { at: [6, 42, 0], to: [8, 22, 0] },
  horns: { at: [-10, 4, 0], to: [-6, 30, 0], behind: true },
};

const SIDEWAYS: Pose = {
  shapes: {
    ...PROFILE_SHAPES,
    torso: "-38 0 27, -12 4 27, 18 0 21, 42 -2 26",
    stomach: "0 -13 9, 0 13 8",
    neck: "0 0 20, 0 24 13, -3 50 11",
    leg: "0 0 13, 3 24 10, -1 44 5, 1 54 5.5, 0 78 4",
    foot: "0 2 4.5, -1 7 5.5, -10 9 4",
    tail: "0 0 5, -2 18 7, -20 36 8, -34 58 1",
  },
  sockets: {
    head: PROFILE,
    neck: { head: { at: [-3, 52, 92], from: [-3, 52, 130], to: [-3, 52, 20] } },
    torso: {
      stomach: { at: [2, 12, 94], to: [2, -10, 94] },
      neck: { at: [-44, -8, -152], from: [-48, -2, -115], to: [-26, -12, -195], behind: true },
      head: { at: [-62, -14, -70], to: [-40, -34, -130] },
      arm: { at: [-56, 0, -62], to: [-56, -12, -115], far: [2, -12], scale: 0.8 },
      leg: { at: [-36, 14, 0], to: [52, 10, 3], far: [-17, -2] },
      wing: { at: [-14, -16, 24], to: [26, -16, 6], far: [-14, -12] },
      tail: { at: [64, -12, 68], to: [58, -20, 150], behind: true },
      tentacle: { at: [-20, -18, 175], to: [44, -18, 130], behind: true, scale: 0.8 },
      other: { at: [-18, -18, 180], to: [50, -20, 165], behind: true },
    },
  },
};

const WINGED: Pose = {
  shapes: {
    ...SIDEWAYS.shapes,
    neck: "0 0 19, -8 26 11, 8 50 9, 0 70 9",
    leg: "0 0 15, 9 22 10, -3 40 6, 0 54 5",
    tail: "0 0 15, -4 22 10, -30 36 7, -58 30 4, -66 52 .8",
  },
  sockets: {
    head: PROFILE,
    neck: { head: { at: [0, 72, 84], from: [0, 72, 130], to: [0, 72, 20] } },
    torso: {
      ...SIDEWAYS.sockets.torso,
      wing: { at: [-16, -22, 30], to: [26, -20, 10], far: [-12, -16], scale: 1.15, behind: true },
      tail: { at: [54, -4, 88], to: [54, -14, 150], behind: true },
    },
  },
};

const SPRAWLING: Pose = {
  shapes: {
    ...SHAPES,
    torso: "0 -4 28, 0 6 27",
    stomach: "0 22 25, 0 42 33",
    leg: "0 0 6, 14 34 5.5, 19 46 5, 12 58 4, -8 96 1.6",
  },
  sockets: {
    head: FACE,
    torso: {
      ...UPRIGHT.sockets.torso,
      stomach: { at: [0, -16, 180], from: [-14, -16, 210], to: [14, -16, 150], behind: true },
      neck: { at: [0, -24, 180], from: [-16, -20, 220], to: [16, -20, 140] },
      head: { at: [0, 62, 180], from: [-22, 58, 160], to: [22, 58, 200] },
      arm: { at: [24, -14, 125], to: [26, 0, 85], paired: true, scale: 0.85 },
      leg: { at: [18, 18, 26], to: [20, -12, 130], paired: true, behind: true },
      tail: { at: [10, -20, 150], to: [-10, -20, 215], behind: true },
      tentacle: { at: [12, 22, 16], to: [24, -6, 118], paired: true, behind: true },
      other: { at: [22, -16, 135], to: [24, 14, 60], paired: true },
    },
  },
};

const COILED: Pose = {
  shapes: {
    ...PROFILE_SHAPES,
    torso: "0 0 10, -4 24 12, 46 44 15, 48 84 17, -8 94 17, -54 102 16, -52 144 14, -12 148 12",
    stomach: "0 -14 8, 0 14 8",
    neck: "0 0 10, -3 18 9, 4 36 9",
    tail: "0 0 12, -2 34 10, 2 66 7, 26 82 4, 44 74 1",
  },
  sockets: {
    head: PROFILE,
    neck: { head: { at: [4, 38, 100], from: [4, 38, 130], to: [4, 38, 20] } },
    torso: {
      stomach: { at: [6, 91, 100], to: [42, 62, 0] },
      neck: { at: [0, 0, 180], from: [0, 0, 240], to: [0, 0, 120], behind: true },
      head: { at: [0, -4, -80], to: [0, -4, -200] },
      tail: { at: [-12, 148, 90], to: [-12, 148, 20], behind: true },
      other: { at: [50, 56, 110], to: [-56, 116, -90], behind: true },
    },
  },
};

export function poseOf(parts: Part[]): Pose {
  const torso = parts.find(({ kind }) => kind === "torso")?.torso;
  const limbs = new Set(parts.filter(isLimb).map(({ kind }) => kind));
  if (torso === "long") return limbs.has("wing") ? WINGED : SIDEWAYS;
  if (torso === "wide") return SPRAWLING;
  if (limbs.has("arm")) return UPRIGHT;
  if (limbs.has("wing")) return PERCHED;
  if (limbs.has("leg") || limbs.size === 0) return UPRIGHT;
  return limbs.has("tentacle") ? WRITHING : COILED;
}
