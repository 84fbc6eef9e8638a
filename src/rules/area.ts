/** An area that has been placed on a map. It is plain data, since a zone is stored. */
import * as v from "valibot";

const AREA_SHAPES = ["burst", "cone", "line", "wall"] as const;

const SPACE = v.pipe(v.tuple([v.number(), v.number()]), v.readonly());

export const AREA = v.object({
  shape: v.picklist(AREA_SHAPES),
  /** A Burst's radius, or the length of a Cone or a Line. */
  size: v.number(),
  /** The extent that it spreads from. A Wall's is all of the Wall, in the order in which it was laid. */
  from: v.object({
    spaces: v.array(SPACE),
    elevation: v.number(),
    level: v.optional(v.string()),
    low: v.number(),
    high: v.number(),
  }),
  /** Where a Cone or a Line points. */
  toward: v.optional(v.object({ at: SPACE, layer: v.number() })),
});

export type Area = v.InferOutput<typeof AREA>;
