import { makeGrid } from "../canvas/grid.ts";
import { canvas, events, game } from "../globals.ts";
import { Document } from "./document.ts";

function rectangle(x, y, width, height) {
  const contains = (pointX, pointY) => pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
  return { x, y, width, height, contains };
}

export class Scene extends Document {
  static documentName = "Scene";

  get isView() {
    return canvas.scene === this;
  }

  prepareBaseData() {
    this.grid = makeGrid(this._source.grid);
    const { size, distance, $stride: stride } = this.grid;
    const [sceneWidth, sceneHeight] = [this.width, this.height];
    const sceneX = Math.ceil((this.padding * sceneWidth) / stride.x) * stride.x;
    const sceneY = Math.ceil((this.padding * sceneHeight) / stride.y) * stride.y;
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    this.dimensions = {
      ...{ width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance },
      distancePixels: size / distance,
      rect: rectangle(0, 0, width, height),
      sceneRect: rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
    };
  }

  async activate() {
    await this.update({ active: true });
    return this;
  }

  async view() {
    events.emit("view", this);
    return this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) takeStage(this, userId);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.active) takeStage(this, userId);
  }
}

function takeStage(scene, userId) {
  const others = game.scenes.filter((other) => other.active && other !== scene);
  if (userId === game.userId) Scene.updateDocuments(others.map(({ id }) => ({ _id: id, active: false })));
  events.emit("view", scene);
}

export class Level extends Document {
  static documentName = "Level";
}

export class WallDocument extends Document {
  static documentName = "Wall";

  get $isOpen() {
    return this.door !== 0 && this.ds === 1;
  }
}

const SHAPES = {
  circle: ({ x, y, radius }, point) => Math.hypot(point.x - x, point.y - y) <= radius,
  ellipse: ({ x, y, radiusX, radiusY }, point) => Math.hypot((point.x - x) / radiusX, (point.y - y) / radiusY) <= 1,
  rectangle: ({ x, y, width, height }, point) => rectangle(x, y, width, height).contains(point.x, point.y),
  polygon({ points }, { x, y }) {
    let inside = false;
    for (let index = 0; index < points.length; index += 2) {
      const [x0, y0, x1, y1] = [-2, -1, 0, 1].map((step) => points.at(index + step));
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
    }
    return inside;
  },
};

export class RegionDocument extends Document {
  static documentName = "Region";

  testPoint(point) {
    if (typeof point.elevation !== "number") throw new Error("Region#testPoint needs a point with an elevation.");
    const { bottom, top } = this.elevation;
    if (point.elevation < (bottom ?? -Infinity) || point.elevation > (top ?? Infinity)) return false;
    const topmost = this.shapes.findLast((shape) => {
      if (!SHAPES[shape.type] || shape.rotation) throw new Error(`The stand-in cannot test this ${shape.type} shape.`);
      return SHAPES[shape.type](shape, point);
    });
    return Boolean(topmost) && !topmost.hole;
  }
}
