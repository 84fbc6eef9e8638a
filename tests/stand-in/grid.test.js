import { describe, expect, test } from "vitest";
import { footprint } from "../../tools/stand-in/client/canvas/footprint.ts";
import { makeGrid } from "../../tools/stand-in/client/canvas/grid.ts";

const NEAR = [-3, -2, -1, 0, 1, 2, 3].flatMap((i, _, all) => all.map((j) => ({ i, j })));

describe.each([2, 3, 4, 5])("hex grid of type %i", (type) => {
  const grid = makeGrid({ type, size: 100 });

  test("finds each space from its centre and from just inside its corners", () => {
    for (const offset of NEAR) {
      const { x, y } = grid.getCenterPoint(offset);
      for (const corner of grid.getShape()) {
        expect(grid.getOffset({ x: x + corner.x * 0.98, y: y + corner.y * 0.98 })).toEqual(offset);
      }
    }
  });

  test("has six neighbours at one grid size, and paths that step between neighbours", () => {
    for (const offset of NEAR) {
      const center = grid.getCenterPoint(offset);
      const away = ({ x, y }) => Math.round(Math.hypot(x - center.x, y - center.y));
      expect(grid.getAdjacentOffsets(offset).map((next) => away(grid.getCenterPoint(next)))).toEqual(
        Array(6).fill(100),
      );
      const path = grid.getDirectPath([{ i: 0, j: 1 }, offset]);
      expect(path.at(-1)).toEqual(offset);
      path.slice(1).forEach((step, index) => expect(grid.getAdjacentOffsets(path[index])).toContainEqual(step));
    }
  });

  test("gives tokens of sizes 1 to 4 their 1, 3, 7 and 12 spaces", () => {
    const spaces = (size) => footprint(grid, { x: 310, y: 420, width: size, height: size, shape: 0 });
    expect([1, 2, 3, 4].map((size) => new Set(spaces(size).map(({ i, j }) => `${i},${j}`)).size)).toEqual([
      1, 3, 7, 12,
    ]);
  });
});

test("odd rows are shifted on an odd-row grid, and even rows on an even-row grid", () => {
  const firstCenters = (type) => [0, 1].map((i) => makeGrid({ type, size: 100 }).getCenterPoint({ i, j: 0 }).x);
  expect([firstCenters(2), firstCenters(3)]).toEqual([
    [0, 50],
    [50, 0],
  ]);
});

test("a token covers a block of squares, and nothing without a grid", () => {
  const position = { x: 100, y: 200, width: 2, height: 1 };
  expect(footprint(makeGrid({ type: 1, size: 100 }), position)).toEqual([
    { i: 2, j: 1 },
    { i: 2, j: 2 },
  ]);
  expect(footprint(makeGrid({ type: 0, size: 100 }), position)).toEqual([]);
});
