import type { Point } from "../canvas/grid.ts";
import { BooleanField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { CanvasDocument } from "./canvas-document.ts";
import type { DocumentCollection } from "./collections.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export type Shape = { hole?: boolean; rotation?: number } & (
  | (Point & { type: "circle"; radius: number })
  | (Point & { type: "ellipse"; radiusX: number; radiusY: number })
  | (Point & { type: "rectangle"; width: number; height: number })
  | { type: "polygon"; points: number[] }
);

export interface Surface {
  key: string;
  region: RegionDocument;
  elevation: number;
  light: boolean;
  move: boolean;
  sight: boolean;
  sound: boolean;
}

function inPolygon(points: number[], { x, y }: Point): boolean {
  let inside = false;
  for (let index = 0; index < points.length; index += 2) {
    const [x0, y0, x1, y1] = [-2, -1, 0, 1].map((step) => points.at(index + step)) as [number, number, number, number];
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
  }
  return inside;
}

function covers(shape: Shape, point: Point): boolean {
  const { type, rotation } = shape;
  if (rotation) throw new Error(`The stand-in cannot test a rotated ${type}.`);
  if (type === "polygon") return inPolygon(shape.points, point);
  const [x, y] = [point.x - shape.x, point.y - shape.y];
  if (type === "circle") return Math.hypot(x, y) <= shape.radius;
  if (type === "ellipse") return Math.hypot(x / shape.radiusX, y / shape.radiusY) <= 1;
  if (type === "rectangle") return x >= 0 && x < shape.width && y >= 0 && y < shape.height;
  throw new Error(`The stand-in cannot test a shape of the type ${type}.`);
}

export class RegionDocument extends CanvasDocument {
  static override documentName = "Region";

  declare name: string;
  declare hidden: boolean;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare behaviors: DocumentCollection<RegionBehavior>;

  get polygonTree(): { testPoint(point: Point): boolean } {
    const testPoint = (point: Point) => {
      const topmost = this.shapes.findLast((shape) => covers(shape, point));
      return topmost !== undefined && !topmost.hole;
    };
    return { testPoint };
  }

  get tokens(): Set<TokenDocument> {
    return new Set(this.parent?.tokens.filter((token) => token.testInsideRegion(this)));
  }

  get $surfaces(): Surface[] {
    return this.#models(DefineSurface).flatMap(({ placement, light, move, sight, sound }, index) => {
      const sides = placement === "both" ? (["bottom", "top"] as const) : [placement];
      const surface = (side: "bottom" | "top") => ({
        key: `${this.id}.${index}.${side}`,
        elevation: this.elevation[side],
      });
      return sides.map((side) => ({ ...surface(side), region: this, light, move, sight, sound }));
    });
  }

  $isImpassable(action: string): boolean {
    return this.#models(ModifyMovementCost).some(({ difficulties }) => difficulties[action] === null);
  }

  #models<Model>(type: new () => Model): Model[] {
    return this.behaviors.contents.flatMap(({ active, system }) => (active && system instanceof type ? [system] : []));
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  testPoint(point: Point & { elevation: number }): boolean {
    if (typeof point.elevation !== "number") throw new Error("Region#testPoint needs a point with an elevation.");
    const { bottom, top } = this.elevation;
    return point.elevation >= bottom && point.elevation <= top && this.polygonTree.testPoint(point);
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";

  declare readonly parent: RegionDocument;
  declare disabled: boolean;

  get active(): boolean {
    return !this.disabled && !this.parent.hidden;
  }
}

class DefineSurface extends TypeDataModel {
  declare placement: "bottom" | "top" | "both";
  declare light: boolean;
  declare move: boolean;
  declare sight: boolean;
  declare sound: boolean;

  static override defineSchema(): Schema {
    const flags = (initial: boolean, names: string[]) =>
      Object.fromEntries(names.map((name) => [name, new BooleanField({ initial })]));
    return {
      placement: new StringField({ required: true, initial: "bottom", choices: ["bottom", "top", "both"] }),
      ...flags(true, ["light", "move", "sight", "sound", "occlusion"]),
      ...flags(false, ["exposure", "culling"]),
    };
  }
}

class ModifyMovementCost extends TypeDataModel {
  /** What each action's cost is multiplied by. Null is impassable. */
  declare difficulties: Record<string, number | null>;

  static override defineSchema(): Schema {
    const difficulty = () => new NumberField({ required: true, initial: 1, step: 0.25, min: 0, max: 5 });
    return {
      difficulties: new SchemaField({
        walk: difficulty(),
        fly: difficulty(),
        swim: difficulty(),
        burrow: difficulty(),
      }),
    };
  }

  override prepareBaseData(): void {
    const { walk, fly } = this.difficulties as Record<"walk" | "fly", number | null>;
    const jump = walk === null || fly === null ? null : Math.max(walk, fly);
    Object.assign(this.difficulties, { crawl: walk, climb: walk, jump, blink: 1, displace: 1 });
  }
}

export const BEHAVIOR_MODELS = { defineSurface: DefineSurface, modifyMovementCost: ModifyMovementCost };
