import { positionOf, type TokenPosition } from "../../foundry/game.ts";
import type { Place } from "../../rules/creature.ts";
import { FEET_PER_SPACE, minus, spaceAt, type Board, type Space, type Wall } from "../../rules/board.ts";
import { endsOf, wallsNear } from "./walls.ts";

export interface Point {
  x: number;
  y: number;
}

const ROW_HEIGHT = Math.sqrt(3) / 2;
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

/** Translates between a scene's pixels and the rules' spaces. Only differences count, so no layout needs a case. */
export class Geometry {
  readonly scene: Scene;
  readonly shape: Board["shape"];
  readonly #origin: Point;
  /** The hexes stand in columns, so x and y trade places. */
  readonly #turned: boolean;

  constructor(scene: Scene) {
    const { grid } = scene;
    this.scene = scene;
    this.shape = grid.isGridless ? "open" : grid.isHexagonal ? "hex" : "square";
    this.#origin = grid.isGridless ? { x: 0, y: 0 } : grid.getCenterPoint({ i: 0, j: 0 });
    this.#turned = grid.isHexagonal && "columns" in grid && grid.columns === true;
  }

  /** A point in the board's coordinates, not yet rounded to a space. */
  #project({ x, y }: Point): Space {
    const { size } = this.scene.grid;
    const [right, down] = [(x - this.#origin.x) / size, (y - this.#origin.y) / size];
    if (this.shape !== "hex") return [right, down];
    const [along, across] = this.#turned ? [down, right] : [right, down];
    return [along - across / ROW_HEIGHT / 2, across / ROW_HEIGHT];
  }

  /** A gridless space is a whole pixel, so that a token's position gives it back exactly. */
  spaceAt({ x, y }: Point): Space {
    return spaceAt(this, this.#project(this.shape === "open" ? { x: Math.round(x), y: Math.round(y) } : { x, y }));
  }

  centreOf([q, r]: Space): Point {
    const { size } = this.scene.grid;
    const [along, across] = this.shape === "hex" ? [q + r / 2, r * ROW_HEIGHT] : [q, r];
    const [right, down] = this.#turned ? [across, along] : [along, across];
    return { x: this.#origin.x + right * size, y: this.#origin.y + down * size };
  }

  toFeet(elevation: number): number {
    return tidy((elevation * FEET_PER_SPACE) / this.scene.grid.distance);
  }

  toElevation(feet: number): number {
    return tidy((feet * this.scene.grid.distance) / FEET_PER_SPACE);
  }

  /** A place as it will be read back from a token, which stands on whole pixels and in the scene's own units. */
  asStored({ at, elevation }: Place): Place {
    return { at: this.spaceAt(this.centreOf(at)), elevation: this.toFeet(this.toElevation(elevation)) };
  }

  #spacesUnder(token: TokenDocument, position: TokenPosition): Space[] {
    const { grid } = this.scene;
    if (this.shape !== "open") {
      // Each cell comes once for each layer of the token's height.
      const cells = new Map(token.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => [`${i} ${j}`, { i, j }]));
      return [...cells.values()].map((cell) => this.spaceAt(grid.getCenterPoint(cell)));
    }
    const [q, r] = this.spaceAt(token.getCenterPoint(position));
    const steps = (length: number) =>
      Array.from({ length: Math.ceil(length) }, (_, at) => at - (Math.ceil(length) - 1) / 2);
    return [[q, r], ...steps(position.width).flatMap((x) => steps(position.height).map((y): Space => [q + x, r + y]))];
  }

  /** A token is `at` the most central of its spaces. */
  placeOf(token: TokenDocument, moved: Partial<TokenPosition> = {}): { place: Place; footprint: Space[] } {
    const position = { ...positionOf(token), ...moved };
    const spaces = this.#spacesUnder(token, position);
    const mean = (axis: 0 | 1) => spaces.reduce((sum, space) => sum + space[axis], 0) / spaces.length;
    const middle: Space = [mean(0), mean(1)];
    const offCentre = (space: Space) => tidy(Math.hypot(...minus(space, middle)));
    const [at = this.spaceAt(position)] = spaces.toSorted(
      (a, b) => offCentre(a) - offCentre(b) || a[0] - b[0] || a[1] - b[1],
    );
    const footprint = spaces.map((space) => minus(space, at));
    return {
      place: { at, elevation: this.toFeet(position.elevation) },
      footprint: footprint.length > 0 ? footprint : [[0, 0]],
    };
  }

  /** Moves by whole pixels between the two spaces' centres, so that moving back restores the position exactly. */
  shifted({ x, y }: Point, from: Space, to: Space): Point {
    const [start, end] = [this.centreOf(from), this.centreOf(to)];
    return { x: x + Math.round(end.x) - Math.round(start.x), y: y + Math.round(end.y) - Math.round(start.y) };
  }

  board(level: string | undefined): Board {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    const contains = (space: Space) => {
      const { x, y } = this.centreOf(space);
      return x >= sceneX && x <= sceneX + sceneWidth && y >= sceneY && y <= sceneY + sceneHeight;
    };
    const near = (from: Space, to: Space) =>
      wallsNear(this.scene, level, this.centreOf(from), this.centreOf(to)).map((wall): Wall => {
        const [start, end] = endsOf(wall);
        return [this.#project(start), this.#project(end)];
      });
    return { shape: this.shape, wallsNear: near, contains };
  }
}
