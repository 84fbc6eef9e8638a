/** Every change of a token's position is a movement, which the map can cut short and a system can refuse. */
import { randomID, type Data } from "../../shared/objects.ts";
import type { Position } from "../canvas/footprint.ts";
import { session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { constrain, MOVEMENT_ACTIONS, regionsEntered, type ConstrainOptions, type Waypoint } from "./paths.ts";
import type { WriteOptions } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

export interface MovementOptions {
  method?: string;
  constrainOptions?: ConstrainOptions;
  autoRotate?: boolean;
  showRuler?: boolean;
}

export interface Instruction extends MovementOptions {
  waypoints?: Partial<Waypoint>[];
  destination?: Partial<Waypoint>;
}

export interface Movement extends Required<MovementOptions> {
  id: string;
  /** The movements that this one continues. */
  chain: string[];
  origin: Position;
  destination: Position;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
  constrained: boolean;
}

type Leg = MovementOptions & { waypoints: Partial<Waypoint>[]; chain: string[] };
type Options = WriteOptions &
  MovementOptions & {
    movement?: Record<string, Partial<Leg>>;
    $legs?: Record<string, Leg>;
    _movement?: Record<string, Movement>;
  };

const POSITION = ["x", "y", "elevation", "width", "height", "depth", "shape", "level"] as const;

/** For tests: each move that this client has heard of, with the names of the regions that it went into. */
export const moves: { token: string; method: string; path: Position[]; entered: string[] }[] = [];

export const positionAt = (base: Position, data: Partial<Position> = {}): Position =>
  Object.fromEntries(POSITION.map((key) => [key, data[key] ?? base[key]])) as Record<
    keyof Position,
    unknown
  > as Position;

const samePosition = (a: Position, b: Position) => POSITION.every((key) => a[key] === b[key]);

/** A waypoint keeps whatever it does not name from the one before. */
function complete(scene: Scene, origin: Position, waypoints: Partial<Waypoint>[]): Waypoint[] {
  let previous: Position & { action: string } = { ...origin, action: "walk" };
  return waypoints.map((waypoint) => {
    const { action = previous.action, snapped = false, explicit = false, checkpoint = false } = waypoint;
    if (!(action in MOVEMENT_ACTIONS)) throw new Error(`"${action}" is not a movement action.`);
    if (waypoint.level) scene.levels.get(waypoint.level, { strict: true });
    previous = { ...positionAt(previous, waypoint), action };
    const rounded = { x: Math.round(previous.x), y: Math.round(previous.y) };
    return { ...previous, ...rounded, snapped, explicit, checkpoint, intermediate: false };
  });
}

/** Settles the position in an update's `changes`. Resolves to false if the movement was refused or fully blocked. */
export async function planMovement(token: TokenDocument, changes: Data, options: Options): Promise<boolean> {
  if ("waypoints" in options) throw new Error("An update's waypoints belong in `movement`, under the token's id.");
  const asked = { waypoints: [changes], chain: [], ...options.movement?.[token.id] };
  const leg = { ...options, ...(options.$legs?.[token.id] ?? asked) };
  const origin = positionAt(token._source);
  const wanted = complete(token.$scene, origin, leg.waypoints);
  if (wanted.every((waypoint) => samePosition(waypoint, origin))) return true;
  for (const key of POSITION) delete changes[key];

  const { method = "api", constrainOptions = {}, autoRotate = false, showRuler = false, chain } = leg;
  const path = constrain(token.$scene, origin, wanted, constrainOptions);
  const splitsEverywhere = session.switches.movesSplit === "atEveryWaypoint";
  const stop =
    path.find((waypoint) => (waypoint.checkpoint || splitsEverywhere) && !samePosition(waypoint, origin)) ??
    path.at(-1);
  if (!stop) return false;
  const passedCount = path.indexOf(stop) + 1;
  const movement: Movement = {
    ...{ id: randomID(), chain, origin, method, constrainOptions, autoRotate, showRuler },
    destination: positionAt(stop),
    passed: { waypoints: path.slice(0, passedCount) },
    pending: { waypoints: path.slice(passedCount) },
    constrained: path !== wanted,
  };
  if ((await token._preUpdateMovement(movement, options)) === false) return false;
  if (!options.noHook && !Hooks.call("preMoveToken", token, movement, options)) return false;
  Object.assign(changes, movement.destination);
  (options._movement ??= {})[token.id] = movement;
  return true;
}

/** The movement that an accepted update carried for a token. */
export function noteMovement(token: TokenDocument, options: Options): Movement | undefined {
  const movement = options._movement?.[token.id];
  if (!movement) return undefined;
  const { method, origin, passed } = movement;
  const entered = regionsEntered(token.$scene, origin, passed.waypoints).map(({ name }) => name);
  moves.push({ token: token.name, method, path: [origin, ...passed.waypoints].map((at) => positionAt(at)), entered });
  return movement;
}

/** An update takes a token only to its first checkpoint. The rest follows by itself, after the update has resolved. */
export function resumeMovement(token: TokenDocument, movement: Movement, options: Options): void {
  const { pending, method, constrainOptions } = movement;
  if (!options.$legs && pending.waypoints.length > 0) void token.move(pending.waypoints, { method, constrainOptions });
}

/** The tokens go to their next checkpoints in one update, and so on. Resolves to whether each one got all the way. */
export async function moveTokens(
  scene: Scene,
  instructions: Record<string, Instruction>,
  options: WriteOptions = {},
): Promise<Record<string, boolean>> {
  const completed: Record<string, boolean> = {};
  let legs = Object.entries(instructions).map(
    ([id, { destination, waypoints = destination && [destination], ...rest }]): [string, Leg] => {
      scene.tokens.get(id, { strict: true });
      if (!waypoints) throw new Error(`The instruction for the token ${id} has neither waypoints nor a destination.`);
      completed[id] = true;
      return [id, { ...rest, waypoints, chain: [] }];
    },
  );
  while (legs.length > 0) {
    const _movement: Record<string, Movement> = {};
    const updates = legs.map(([_id]) => ({ _id }));
    await scene.updateEmbeddedDocuments("Token", updates, { ...options, $legs: Object.fromEntries(legs), _movement });
    legs = legs.flatMap(([id, leg]): [string, Leg][] => {
      const movement = _movement[id];
      if (!movement || movement.constrained) completed[id] = false;
      if (!movement?.pending.waypoints.length) return [];
      return [[id, { ...leg, waypoints: movement.pending.waypoints, chain: [...leg.chain, movement.id] }]];
    });
  }
  return completed;
}
