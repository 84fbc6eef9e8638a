import { deepClone } from "../../shared/objects.ts";
import { svg } from "../applications/dom.ts";
import { canvas, CONFIG } from "../globals.ts";
import { board, layers, mapPoint } from "./view.ts";

let cancelPlacement;

/** The shape follows the pointer, unsnapped, until a click places it. Escape gives null. */
export function placeRegion(data, { create = true, onMove, onChange } = {}) {
  cancelPlacement?.();
  const region = new CONFIG.Region.documentClass(data, { parent: canvas.scene });
  if (region.shapes.length !== 1 || !("x" in region.shapes[0])) {
    throw new Error("The stand-in places a region of one shape, which has an x and a y.");
  }
  const marker = layers.pointer.appendChild(svg("circle", { class: "placement", r: region.shapes[0].radius ?? 20 }));
  const done = new AbortController();
  const listening = { signal: done.signal, capture: true };
  board.classList.add("placing");

  function follow(event) {
    const position = mapPoint(event);
    const move = ({ x, y }) => {
      region.updateSource({ shapes: [{ ...deepClone(region._source.shapes[0]), x, y }] });
      marker.style.translate = `${x}px ${y}px`;
    };
    if (onMove?.({ event, position, shape: { move }, document: region, snap: false }) !== false) move(position);
    onChange?.({ document: region });
  }

  return new Promise((resolve) => {
    const finish = (result) => {
      done.abort();
      marker.remove();
      board.classList.remove("placing");
      cancelPlacement = undefined;
      resolve(result);
    };
    const onPress = (event) => {
      if (event.button !== 0) return;
      event.stopImmediatePropagation();
      follow(event);
      finish(create ? region.constructor.create(region, { parent: region.parent }) : region);
    };
    const onKey = (event) => {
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
