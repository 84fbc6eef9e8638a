import { Document } from "./document.ts";
import type { Level, Scene } from "./scene.ts";

export const levelIdOf = (level: Level | string): string => (typeof level === "string" ? level : level.id);

/** A document that lies on a scene's map. */
export class CanvasDocument extends Document {
  declare readonly parent: Scene | null;
  declare levels?: Set<string>;

  get $scene(): Scene {
    if (!this.parent) throw new Error(`This ${this.documentName} is in no scene.`);
    return this.parent;
  }

  /** A document that names no level is in all of them. */
  includedInLevel(level: Level | string): boolean {
    return !this.levels?.size || this.levels.has(levelIdOf(level));
  }
}
