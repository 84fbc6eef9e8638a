/** A token's render flags, each with those that it raises too. */
const PROPAGATION = {
  redraw: ["refresh"],
  redrawEffects: [],
  refresh: ["refreshState", "refreshTransform", "refreshMesh", "refreshNameplate", "refreshElevation"],
  refreshState: ["refreshVisibility", "refreshTarget"],
  refreshVisibility: [],
  refreshTransform: ["refreshPosition", "refreshRotation", "refreshSize"],
  refreshPosition: [],
  refreshRotation: [],
  refreshSize: [
    "refreshPosition",
    "refreshShape",
    "refreshBars",
    "refreshEffects",
    "refreshNameplate",
    "refreshTarget",
  ],
  refreshElevation: [],
  refreshMesh: [],
  refreshShape: ["refreshVisibility", "refreshPosition", "refreshBorder", "refreshEffects"],
  refreshBorder: [],
  refreshBars: [],
  refreshEffects: [],
  refreshNameplate: [],
  refreshTarget: [],
} as const;

type Flag = keyof typeof PROPAGATION;
export type Flags = Partial<Record<Flag, boolean>>;

export function raise(flags: Flags, flag: string): void {
  if (!Object.hasOwn(PROPAGATION, flag)) throw new Error(`The stand-in knows no render flag "${flag}".`);
  flags[flag as Flag] = true;
  for (const next of PROPAGATION[flag as Flag]) raise(flags, next);
}

const FIELDS: [Flag, string[]][] = [
  ["refreshPosition", ["x", "y"]],
  ["refreshElevation", ["elevation"]],
  ["refreshSize", ["width", "height", "shape"]],
  ["refreshMesh", ["texture"]],
  ["refreshNameplate", ["name"]],
  ["refreshBars", ["bar1", "bar2", "displayBars"]],
  ["refreshState", ["hidden", "sort", "disposition", "displayName", "displayBars"]],
];

/** The flags that an update to a token raises. */
export const flagsFor = (changes: object): Flags =>
  Object.fromEntries(FIELDS.map(([flag, fields]) => [flag, fields.some((field) => field in changes)]));
