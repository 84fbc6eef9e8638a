import type { Data, Stored } from "../../shared/objects.ts";
import { makeGrid, type BaseGrid, type GridData } from "../canvas/grid.ts";
import { canvas, events, game } from "../globals.ts";
import { CanvasDocument } from "./canvas-document.ts";
import type { DocumentCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { moveTokens, type Instruction } from "./movement.ts";
import type { User } from "./others.ts";
import type { RegionDocument, Surface } from "./region.ts";
import type { WriteOptions } from "./requests.ts";
import type { TokenDocument } from "./token.ts";

function rectangle(x: number, y: number, width: number, height: number) {
  const contains = (pointX: number, pointY: number) =>
    pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
  return { x, y, width, height, contains };
}

function dimensionsOf({
  grid,
  padding,
  width: sceneWidth,
  height: sceneHeight,
}: { grid: BaseGrid } & Record<"padding" | "width" | "height", number>) {
  const { size, distance, units, $stride: stride } = grid;
  const sceneX = Math.ceil((padding * sceneWidth) / stride.x) * stride.x;
  const sceneY = Math.ceil((padding * sceneHeight) / stride.y) * stride.y;
  const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
  return {
    ...{ width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, units },
    distancePixels: size / distance,
    rect: rectangle(0, 0, width, height),
    sceneRect: rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
  };
}

export class Scene extends Document {
  static override documentName = "Scene";

  declare readonly _source: Stored & { grid: GridData; initialLevel: string | null };
  declare name: string;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: BaseGrid;
  declare dimensions: ReturnType<typeof dimensionsOf>;
  declare initialLevel: Level | undefined;
  declare levels: DocumentCollection<Level>;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare regions: DocumentCollection<RegionDocument>;

  get isView(): boolean {
    return canvas.scene === this;
  }

  get firstLevel(): Level | undefined {
    return this.levels.contents[0];
  }

  override prepareBaseData(): void {
    this.grid = makeGrid({ ...this._source.grid, diagonals: game.settings.get("core", "gridDiagonals") as number });
    this.dimensions = dimensionsOf(this);
    this.initialLevel = this.levels.get(this._source.initialLevel) ?? this.firstLevel;
  }

  /** From the lowest to the highest. */
  getSurfaces({
    type,
    level,
  }: { type?: "light" | "move" | "sight" | "sound"; level?: Level | string } = {}): Surface[] {
    return this.regions
      .filter((region) => !level || region.includedInLevel(level))
      .flatMap((region) => region.$surfaces)
      .filter((surface) => Number.isFinite(surface.elevation) && (!type || surface[type]))
      .sort((a, b) => a.elevation - b.elevation);
  }

  moveTokens(instructions: Record<string, Instruction>, options?: WriteOptions): Promise<Record<string, boolean>> {
    return moveTokens(this, instructions, options);
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    events.emit("view", this, level);
    return this;
  }

  override async _preCreate(data: Data, options: WriteOptions, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }

  override _onCreate(data: Data, options: WriteOptions, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) takeStage(this, userId);
  }

  override _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) takeStage(this, userId);
  }
}

function takeStage(scene: Scene, userId: string): void {
  const others = game.scenes.filter((other) => other.active && other !== scene);
  if (userId === game.userId) void Scene.updateDocuments(others.map(({ id }) => ({ _id: id, active: false })));
  events.emit("view", scene);
}

/** Elevations are absolute: a token on an upper level's floor is at that level's `base`, and not at 0. */
export class Level extends Document {
  static override documentName = "Level";

  declare name: string;
  declare elevation: { bottom: number; top: number; base: number };
  /** The other levels whose tokens are seen from this one. */
  declare visibility: { levels: Set<string> };

  override prepareBaseData(): void {
    const { elevation } = this;
    elevation.top ??= Infinity;
    elevation.base = elevation.bottom ?? Math.min(elevation.top, 0);
    elevation.bottom ??= -Infinity;
  }
}

export class WallDocument extends CanvasDocument {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  get $isOpen(): boolean {
    return this.door !== 0 && this.ds === 1;
  }
}
