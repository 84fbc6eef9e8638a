import type { Data } from "../../shared/objects.ts";
import { svg } from "../applications/dom.ts";
import type { Document } from "../documents/document.ts";
import type { RegionDocument } from "../documents/region.ts";
import { canvas, CONFIG } from "../globals.ts";
import type { Point } from "./grid.ts";
import { board, layers, mapPoint } from "./view.ts";

interface PlacementOptions {
  create?: boolean;
  onMove?: (context: {
    event: PointerEvent;
    position: Point;
    shape: { move(to: Point): void };
    document: RegionDocument;
    snap: boolean;
  }) => unknown;
  onChange?: (context: { document: RegionDocument }) => void;
}

type Placed = Document | null | undefined;

let cancelPlacement: (() => void) | undefined;

/** The shape follows the pointer, unsnapped, until a click places it. Escape gives null. */
export function placeRegion(data: Data, { create = true, onMove, onChange }: PlacementOptions = {}): Promise<Placed> {
  cancelPlacement?.();
  const region = new CONFIG.Region.documentClass(data, { parent: canvas.scene });
  const [shape, ...others] = region.shapes;
  if (!shape || others.length > 0 || !("x" in shape)) {
    throw new Error("The stand-in places a region of one shape, which has an x and a y.");
  }
  const marker = layers.pointer.appendChild(
    svg("circle", { class: "placement", r: "radius" in shape ? shape.radius : 20 }),
  );
  const done = new AbortController();
  const listening = { signal: done.signal, capture: true };
  board.classList.add("placing");

  function follow(event: PointerEvent): void {
    const position = mapPoint(event);
    const move = ({ x, y }: Point) => {
      region.updateSource({ shapes: [{ ...shape, x, y }] });
      marker.style.translate = `${x}px ${y}px`;
    };
    if (onMove?.({ event, position, shape: { move }, document: region, snap: false }) !== false) move(position);
    onChange?.({ document: region });
  }

  return new Promise((resolve) => {
    const finish = (result: Placed | Promise<Placed>) => {
      done.abort();
      marker.remove();
      board.classList.remove("placing");
      cancelPlacement = undefined;
      resolve(result);
    };
    const onPress = (event: PointerEvent) => {
      if (event.button !== 0) return;
      event.stopImmediatePropagation();
      follow(event);
      finish(create ? region.$class.create(region, { parent: region.parent }) : region);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopImmediatePropagation();
      finish(null);
    };
    cancelPlacement = () => finish(null);
    board.addEventListener("pointermove", follow, listening);
    board.addEventListener("pointerdown", onPress, listening);
    addEventListener("keydown", onKey, listening);
  });
}
