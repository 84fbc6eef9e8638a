import { childrenOf } from "../../../rules/body/anatomy.ts";
import type { Creature, Part } from "../../../rules/creature.ts";
import { poseOf, strokesOf, type Pose, type Socket } from "./poses.ts";
import { between, frameAt, smooth, tipOf, type Frame, type Joint, type Stroke } from "./strokes.ts";

export interface DrawnPart {
  part: Part;
  strokes: Stroke[];
  /** At its far end, where it holds things. */
  tip: Frame;
  /** Higher is nearer. */
  layer: number;
  /** On the far side of a body that is seen in profile. */
  far: boolean;
}

type Placing = Pick<DrawnPart, "layer" | "far"> & { frame: Frame };

/** The figure faces us, so its left is on our right. A name that does not tell takes the side that has fewer. */
function sidesOf(parts: Part[]): [Part[], Part[]] {
  const [right, left] = [/\bright\b/i, /\bleft\b/i].map((side) => parts.filter(({ name }) => side.test(name)));
  const sides: [Part[], Part[]] = [right ?? [], left?.filter((part) => !right?.includes(part)) ?? []];
  const placed = new Set(sides.flat());
  for (const part of parts) if (!placed.has(part)) sides[sides[0].length > sides[1].length ? 1 : 0].push(part);
  return sides;
}

function jointIn({ at, from = at, to = at }: Socket, index: number, count: number): Joint {
  return count > 1 ? between(from, to, index / (count - 1)) : at;
}

function placeAll(parts: Part[], socket: Socket, parent: Placing): [Part, Placing][] {
  const rows = socket.paired || socket.far ? sidesOf(parts) : [parts];
  const count = Math.max(...rows.map((row) => row.length));
  // Many of a kind are drawn smaller, so that each can still be told apart.
  const scale = (socket.scale ?? 1) * Math.min(1, (4 / count) ** 0.3);
  return rows.flatMap((row, side) =>
    row.map((part, index): [Part, Placing] => {
      const [x, y, turn] = jointIn(socket, index, count);
      const shift = side === 0 ? socket.far : undefined;
      const joint: Joint = [x + (shift?.[0] ?? 0), y + (shift?.[1] ?? 0), turn];
      const frame = frameAt(parent.frame, joint, scale, socket.paired && side === 0 ? -1 : 1);
      const hidden = shift !== undefined && part.kind !== "eye";
      const layer =
        parent.layer +
        (part.kind === "wing" && socket.behind ? -4 - Number(hidden) : hidden ? -3 : socket.behind ? -1 : 2);
      return [part, { frame, layer, far: parent.far || hidden }];
    }),
  );
}

function socketFor(pose: Pose, parent: Part, child: Part, [x, y, turn]: Joint): Socket {
  const sockets = pose.sockets[parent.kind];
  // Claws and stingers reach past a hand or foot that shares their limb.
  const behind = child.kind === "claw" || child.kind === "stinger";
  const beyond = child.kind === "claw" ? 14 : 0;
  const fanned: Socket = { at: [x, y + beyond, turn], from: [x, y, turn - 55], to: [x, y, turn + 55], behind };
  return sockets?.[child.kind] ?? sockets?.other ?? fanned;
}

/** Lays out every part of a body. One that is attached to nothing is drawn on the torso. */
export function figureOf(creature: Pick<Creature, "parts">): DrawnPart[] {
  const parts = Object.values(creature.parts);
  const pose = poseOf(parts);
  const root = parts.find(({ kind }) => kind === "torso") ?? parts[0];
  const drawn = new Map<Part, DrawnPart>();

  function attach(children: Part[], parent: Part, placing: Placing, end: Joint): void {
    for (const kind of new Set(children.map((child) => child.kind))) {
      const alike = children.filter((child) => child.kind === kind && !drawn.has(child));
      if (!alike[0]) continue;
      for (const [child, place] of placeAll(alike, socketFor(pose, parent, alike[0], end), placing)) draw(child, place);
    }
  }

  function draw(part: Part, placing: Placing): void {
    if (drawn.has(part)) return;
    const { frame, layer, far } = placing;
    const shape = strokesOf(pose.shapes[part.kind] ?? pose.shapes.other);
    const end = tipOf(shape[0]);
    const strokes = shape.map((stroke) => smooth(stroke.map(frame)));
    drawn.set(part, { part, strokes, tip: frameAt(frame, end), layer, far });
    attach(childrenOf(creature, part), part, placing, end);
    if (part !== root) return;
    const isLoose = (other: Part) => !creature.parts[other.attachedTo];
    attach(parts.filter(isLoose), part, placing, end);
    attach(parts, part, placing, end);
  }

  if (root) draw(root, { frame: (dot) => dot, layer: 0, far: false });
  return [...drawn.values()];
}
