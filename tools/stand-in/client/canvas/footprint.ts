/** Where a token stands. */
import { HexagonalGrid, type BaseGrid, type Offset, type Point } from "./grid.ts";

/** `x` and `y` are the top-left corner. The sizes are in spaces, and the elevation in the scene's units. */
export interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
  depth: number;
  shape: number;
  level: string;
}

const range = (length: number) => Array.from({ length }, (_, index) => index);

export function pixelSize(grid: BaseGrid, { width, height }: Position): { width: number; height: number } {
  // Lines of hexes overlap by a quarter.
  const overlapped = (count: number) => 0.75 * Math.floor(count) + 0.5 * (count % 1) + 0.25;
  if (!(grid instanceof HexagonalGrid)) return { width: width * grid.size, height: height * grid.size };
  return grid.columns
    ? { width: overlapped(width) * grid.sizeX, height: height * grid.sizeY }
    : { width: width * grid.sizeX, height: overlapped(height) * grid.sizeY };
}

/** The centres of a token's spaces, from its corner. On hexes sizes 2, 3 and 4 cover 3, 7 and 12 spaces. */
function spaceCenters(grid: BaseGrid, position: Position): Point[] {
  const [width, height] = [Math.ceil(position.width), Math.ceil(position.height)];
  if (grid.isGridless || (width === 1 && height === 1)) {
    const size = pixelSize(grid, position);
    return [{ x: size.width / 2, y: size.height / 2 }];
  }
  if (!(grid instanceof HexagonalGrid))
    return range(height).flatMap((i) => range(width).map((j) => grid.getCenterPoint({ i, j })));
  const [lines, length] = grid.columns ? [width, height] : [height, width];
  const longest = position.shape % 2 === 1 ? Math.floor(lines / 2) : Math.floor((lines - 1) / 2);
  return range(lines).flatMap((line) => {
    const inset = Math.abs(line - longest);
    return range(Math.max(length - inset, 1)).map((place) => {
      const [across, along] = [(0.75 * line + 0.5) * grid.$long, (inset / 2 + place + 0.5) * grid.size];
      return grid.columns ? { x: across, y: along } : { x: along, y: across };
    });
  });
}

export function centerOf(grid: BaseGrid, position: Position): Point {
  const centers = spaceCenters(grid, position);
  const mean = (axis: "x" | "y") => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
  return { x: position.x + mean("x"), y: position.y + mean("y") };
}

export function snapped(grid: BaseGrid, position: Position): Point {
  const [first] = spaceCenters(grid, position) as [Point];
  const { x, y } = grid.getCenterPoint({ x: position.x + first.x, y: position.y + first.y });
  return { x: x - first.x, y: y - first.y };
}

export function footprint(grid: BaseGrid, position: Position): Offset[] {
  if (grid.isGridless) return [];
  const corner = snapped(grid, position);
  return spaceCenters(grid, position).map(({ x, y }) => grid.getOffset({ x: corner.x + x, y: corner.y + y }));
}
