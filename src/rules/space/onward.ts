import { line, spacesBetween, type Board, type Space } from "../board.ts";

/** A path that was drawn from an earlier place, as it goes on from here: the rest of it, or else the straight way. */
export function onwardFrom(board: Board, here: Space, path: readonly Space[]): Space[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const reached = path.findLastIndex((space) => spacesBetween(board, here, space) === 0);
  if (reached >= 0) return path.slice(reached + 1);
  const beside = path.findLastIndex((space) => spacesBetween(board, here, space) === 1);
  return beside >= 0 ? path.slice(beside) : line(board, here, last);
}
