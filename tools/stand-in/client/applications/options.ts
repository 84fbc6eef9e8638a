/** What an application is configured with, and what one render is asked for. */
import { deepClone, isPlain } from "../../shared/objects.ts";
import type { LEVELS } from "../../shared/permissions.ts";
import type { FormDataExtended } from "./forms.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  visible?: boolean | ((this: never) => boolean);
  ownership?: keyof typeof LEVELS | number;
  onClick?: (event: Event) => unknown;
}

export interface FormConfiguration {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended, options: never) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

interface WindowConfiguration {
  frame: boolean;
  positioned: boolean;
  title: string;
  minimizable: boolean;
  resizable: boolean;
  controls: HeaderControl[];
  contentTag: keyof HTMLElementTagNameMap;
  contentClasses: string[];
}

type Action = (this: never, event: PointerEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowConfiguration;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfiguration;
  position: Position;
}

export type Options = Partial<Omit<Configuration, "window">> & { window?: Partial<WindowConfiguration> };

/** A subclass may add options of its own. */
export type DefaultOptions = Options & Record<string, unknown>;

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  tab?: string | Record<string, string>;
  window?: { title?: string; controls?: boolean; detached?: boolean };
  renderContext?: string;
  renderData?: object;
}

export interface ClosingOptions {
  closeKey?: boolean;
  submitted?: boolean;
}

export type Context = Record<string, unknown>;

/** Along the class chain, objects merge and arrays add up. */
export function mergeOptions(options: Record<string, unknown>, more: object): Record<string, unknown> {
  for (const [key, value] of Object.entries<unknown>({ ...more })) {
    const prior = options[key];
    if (Array.isArray(value) && Array.isArray(prior)) prior.push(...deepClone<unknown[]>(value));
    else if (isPlain(value) && isPlain(prior)) mergeOptions(prior, value);
    else options[key] = deepClone(value);
  }
  return options;
}
