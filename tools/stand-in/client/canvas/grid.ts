/** The grids. An offset's `i` is its row and `j` its column. Each method takes an offset or a point. */

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance?: number;
  units?: string;
  diagonals?: number;
}

type Coordinates = Offset | Point;

export const DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
};

const isOffset = (coordinates: Coordinates): coordinates is Offset => (coordinates as Offset).i !== undefined;

export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  /** The scene's units in one space. */
  readonly distance: number;
  readonly units: string;
  sizeX: number;
  sizeY: number;
  /** A gridless scene has no such rule. On hexes it governs only steps up and down. */
  declare readonly diagonals?: number;
  readonly $stride: Point;

  constructor({ type, size, distance = 1, units = "", diagonals = DIAGONALS.EQUIDISTANT }: GridData) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    if (!this.isGridless) this.diagonals = diagonals;
    this.$stride = { x: size, y: size };
  }

  abstract $offsetAt(point: Point): Offset;
  abstract $centerOf(offset: Offset): Point;
  abstract $neighbours(offset: Offset): Offset[];
  /** The spaces after `from` on the way to `to`. */
  abstract $line(from: Offset, to: Offset): Offset[];
  abstract getShape(): Point[];

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  getOffset(coordinates: Coordinates): Offset {
    const { i, j } = isOffset(coordinates) ? coordinates : this.$offsetAt(coordinates);
    const { elevation, k = elevation === undefined ? undefined : Math.floor(elevation / this.distance) } =
      coordinates as Partial<Offset & Point>;
    return k === undefined ? { i: i + 0, j: j + 0 } : { i: i + 0, j: j + 0, k };
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const offset = this.getOffset(coordinates);
    const center = this.$centerOf(offset);
    return offset.k === undefined ? center : { ...center, elevation: (offset.k + 0.5) * this.distance };
  }

  getTopLeftPoint(coordinates: Coordinates): Point {
    const { x, y, elevation } = this.getCenterPoint(coordinates);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.distance / 2 };
  }

  /** With a `k` or an elevation, the spaces above and below count too. */
  getAdjacentOffsets(coordinates: Coordinates): Offset[] {
    const { i, j, k } = this.getOffset(coordinates);
    const around = this.$neighbours({ i, j });
    if (k === undefined || this.isGridless) return around;
    const layer = (offsets: Offset[], height: number) => offsets.map((offset) => ({ ...offset, k: height }));
    const vertical = [...(this.diagonals === DIAGONALS.ILLEGAL ? [] : around), { i, j }];
    return [...layer(vertical, k - 1), ...layer(around, k), ...layer(vertical, k + 1)];
  }

  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    return offsets.flatMap((to, index) => {
      const from = offsets[index - 1];
      return from ? this.$line(from, to) : [to];
    });
  }

  /** A straight line of at least `flatSteps` spaces. */
  $interpolate(from: Offset, to: Offset, flatSteps: number): Offset[] {
    const [low, high] = [from.k ?? 0, to.k ?? 0];
    const steps = Math.max(flatSteps, Math.abs(high - low));
    const [start, end] = [this.$centerOf(from), this.$centerOf(to)];
    return Array.from({ length: steps }, (_, index) => {
      const between = (a: number, b: number) => a + ((b - a) * (index + 1)) / steps;
      // The nudge decides a line that runs exactly along an edge.
      const offset = this.getOffset({ x: between(start.x, end.x) + 1e-4, y: between(start.y, end.y) + 2e-4 });
      return to.k === undefined ? offset : { ...offset, k: Math.round(between(low, high)) };
    });
  }
}

export class GridlessGrid extends BaseGrid {
  $offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  $centerOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }

  $neighbours(): Offset[] {
    return [];
  }

  $line(_from: Offset, to: Offset): Offset[] {
    return [to];
  }

  override getCenterPoint(coordinates: Coordinates): Point {
    return isOffset(coordinates) ? this.$centerOf(coordinates) : { ...coordinates };
  }

  override getTopLeftPoint(coordinates: Coordinates): Point {
    return this.getCenterPoint(coordinates);
  }

  getShape(): Point[] {
    return [];
  }
}

export class SquareGrid extends BaseGrid {
  $offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  $centerOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  $neighbours({ i, j }: Offset): Offset[] {
    const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ i: i + down, j: j + across })));
    const around = block.toSpliced(4, 1);
    return this.diagonals === DIAGONALS.ILLEGAL ? around.filter((space) => space.i === i || space.j === j) : around;
  }

  $line(from: Offset, to: Offset): Offset[] {
    const line = this.$interpolate(from, to, Math.max(Math.abs(to.i - from.i), Math.abs(to.j - from.j)));
    if (this.diagonals !== DIAGONALS.ILLEGAL) return line;
    return line.flatMap((space, index) => {
      const last = line[index - 1] ?? from;
      return space.i !== last.i && space.j !== last.j ? [{ ...last, j: space.j }, space] : [space];
    });
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [-1, 1].flatMap((down) => [down, -down].map((across) => ({ x: across * half, y: down * half })));
  }
}

/** Worked in lines (rows, or columns when the hexes are flat-topped) and places along a line. */
export class HexagonalGrid extends BaseGrid {
  readonly columns: boolean;
  readonly even: boolean;
  /** A hex from corner to corner. */
  readonly $long: number;

  constructor(config: GridData) {
    super(config);
    this.columns = this.type >= 4;
    this.even = this.type % 2 === 1;
    this.$long = (this.size * 2) / Math.sqrt(3);
    this[this.columns ? "sizeX" : "sizeY"] = this.$long;
    this.$stride[this.columns ? "x" : "y"] = this.$long * 0.75;
  }

  /** Where a space's centre lies, in lines and in spaces along its line. */
  #unpack({ i, j }: Offset): { line: number; along: number } {
    const [line, place] = this.columns ? [j, i] : [i, j];
    return { line, along: place + this.#shift(line) };
  }

  #pack(line: number, along: number): Offset {
    const place = Math.round(along - this.#shift(line)) + 0;
    return this.columns ? { i: place, j: line } : { i: line, j: place };
  }

  #shift(line: number): number {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  $centerOf(offset: Offset): Point {
    const { line, along } = this.#unpack(offset);
    const [across, length] = [(0.75 * line + 0.5) * this.$long, along * this.size];
    return this.columns ? { x: across, y: length } : { x: length, y: across };
  }

  $offsetAt({ x, y }: Point): Offset {
    const [across, length] = this.columns ? [x, y] : [y, x];
    const line = Math.floor((across / this.$long - 0.5) / 0.75);
    const [near, far] = [this.#pack(line, length / this.size), this.#pack(line + 1, length / this.size)];
    const away = (offset: Offset) => Math.hypot(this.$centerOf(offset).x - x, this.$centerOf(offset).y - y);
    return away(near) <= away(far) ? near : far;
  }

  $neighbours(offset: Offset): Offset[] {
    const { line, along } = this.#unpack(offset);
    return [-1, 0, 1].flatMap((step) =>
      [-1, 1].map((side) => this.#pack(line + step, along + side * (step ? 0.5 : 1))),
    );
  }

  $line(from: Offset, to: Offset): Offset[] {
    const [start, end] = [this.#unpack(from), this.#unpack(to)];
    const lines = Math.abs(end.line - start.line);
    return this.$interpolate(from, to, lines + Math.max(0, Math.abs(end.along - start.along) - lines / 2));
  }

  getShape(): Point[] {
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = ((corner + (this.columns ? 0 : 0.5)) * Math.PI) / 3;
      return { x: (Math.cos(angle) * this.$long) / 2, y: (Math.sin(angle) * this.$long) / 2 };
    });
  }
}

export const makeGrid = (config: GridData): BaseGrid =>
  new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
