/** The grids. An offset's `i` is its row and `j` its column. Each method takes an offset or a point. */

const isOffset = (coordinates) => coordinates.i !== undefined;

export class BaseGrid {
  constructor({ type, size, distance = 1, units = "" }) {
    Object.assign(this, { type, size, sizeX: size, sizeY: size, distance, units });
    this.$stride = { x: size, y: size };
  }

  get isGridless() {
    return this.type === 0;
  }

  get isSquare() {
    return this.type === 1;
  }

  get isHexagonal() {
    return this.type >= 2;
  }

  getOffset(coordinates) {
    const { i, j } = isOffset(coordinates) ? coordinates : this.$offsetAt(coordinates);
    const { k = coordinates.elevation === undefined ? undefined : Math.floor(coordinates.elevation / this.distance) } =
      coordinates;
    return k === undefined ? { i: i + 0, j: j + 0 } : { i: i + 0, j: j + 0, k };
  }

  getCenterPoint(coordinates) {
    const offset = this.getOffset(coordinates);
    const center = this.$centerOf(offset);
    return offset.k === undefined ? center : { ...center, elevation: (offset.k + 0.5) * this.distance };
  }

  getTopLeftPoint(coordinates) {
    const { x, y, elevation } = this.getCenterPoint(coordinates);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.distance / 2 };
  }

  /** With a `k` or an elevation, the spaces above and below count too. */
  getAdjacentOffsets(coordinates) {
    const { i, j, k } = this.getOffset(coordinates);
    const around = this.$neighbours({ i, j });
    if (k === undefined) return around;
    const layer = (offsets, height) => offsets.map((offset) => ({ ...offset, k: height }));
    return [...layer([...around, { i, j }], k - 1), ...layer(around, k), ...layer([...around, { i, j }], k + 1)];
  }

  getDirectPath(waypoints) {
    const [first, ...rest] = waypoints.map((waypoint) => this.getOffset(waypoint));
    const path = first ? [first] : [];
    for (const to of rest) {
      const from = path.at(-1);
      const steps = Math.max(this.$steps(from, to), Math.abs(to.k - from.k) || 0);
      const [start, end] = [this.$centerOf(from), this.$centerOf(to)];
      for (let step = 1; step <= steps; step += 1) {
        const between = (a, b) => a + ((b - a) * step) / steps;
        // The nudge decides a line that runs exactly along an edge.
        const offset = this.getOffset({ x: between(start.x, end.x) + 1e-4, y: between(start.y, end.y) + 2e-4 });
        path.push(to.k === undefined ? offset : { ...offset, k: Math.round(between(from.k, to.k)) });
      }
    }
    return path;
  }
}

export class GridlessGrid extends BaseGrid {
  $offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  getCenterPoint(coordinates) {
    return isOffset(coordinates) ? { x: coordinates.j, y: coordinates.i } : { ...coordinates };
  }

  getTopLeftPoint(coordinates) {
    return this.getCenterPoint(coordinates);
  }

  getAdjacentOffsets() {
    return [];
  }

  getDirectPath(waypoints) {
    return waypoints.map((waypoint) => this.getOffset(waypoint));
  }

  getShape() {
    return [];
  }
}

export class SquareGrid extends BaseGrid {
  $offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  $centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  $neighbours({ i, j }) {
    const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ i: i + down, j: j + across })));
    return block.toSpliced(4, 1);
  }

  $steps(from, to) {
    return Math.max(Math.abs(to.i - from.i), Math.abs(to.j - from.j));
  }

  getShape() {
    const half = this.size / 2;
    return [-1, 1].flatMap((down) => [down, -down].map((across) => ({ x: across * half, y: down * half })));
  }
}

/** Worked in lines (rows, or columns when the hexes are flat-topped) and places along a line. */
export class HexagonalGrid extends BaseGrid {
  constructor(config) {
    super(config);
    this.columns = this.type >= 4;
    this.even = this.type % 2 === 1;
    this.$long = (this.size * 2) / Math.sqrt(3);
    this[this.columns ? "sizeX" : "sizeY"] = this.$long;
    this.$stride[this.columns ? "x" : "y"] = this.$long * 0.75;
  }

  /** Where a space's centre lies, in lines and in spaces along its line. */
  #unpack({ i, j }) {
    const [line, place] = this.columns ? [j, i] : [i, j];
    return { line, along: place + this.#shift(line) };
  }

  #pack(line, along) {
    const place = Math.round(along - this.#shift(line)) + 0;
    return this.columns ? { i: place, j: line } : { i: line, j: place };
  }

  #shift(line) {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  $centerOf(offset) {
    const { line, along } = this.#unpack(offset);
    const [across, length] = [(0.75 * line + 0.5) * this.$long, along * this.size];
    return this.columns ? { x: across, y: length } : { x: length, y: across };
  }

  $offsetAt({ x, y }) {
    const [across, length] = this.columns ? [x, y] : [y, x];
    const line = Math.floor((across / this.$long - 0.5) / 0.75);
    const [near, far] = [line, line + 1].map((candidate) => this.#pack(candidate, length / this.size));
    const away = (offset) => Math.hypot(this.$centerOf(offset).x - x, this.$centerOf(offset).y - y);
    return away(near) <= away(far) ? near : far;
  }

  $neighbours(offset) {
    const { line, along } = this.#unpack(offset);
    return [-1, 0, 1].flatMap((step) =>
      [-1, 1].map((side) => this.#pack(line + step, along + side * (step ? 0.5 : 1))),
    );
  }

  $steps(from, to) {
    const [start, end] = [this.#unpack(from), this.#unpack(to)];
    const lines = Math.abs(end.line - start.line);
    return lines + Math.max(0, Math.abs(end.along - start.along) - lines / 2);
  }

  getShape() {
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = ((corner + (this.columns ? 0 : 0.5)) * Math.PI) / 3;
      return { x: (Math.cos(angle) * this.$long) / 2, y: (Math.sin(angle) * this.$long) / 2 };
    });
  }
}

export const makeGrid = (config) => new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
