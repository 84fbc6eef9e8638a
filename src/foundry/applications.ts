/**
 * Core's Handlebars applications, with the members that we use, as v14 has them. The types package makes each an
 * intersection over every document type, and comparing a subclass with that overflows the compiler's stack.
 */
import type { RisingActor } from "../documents/actor.ts";
import type { RisingItem } from "../documents/item.ts";
import { SYSTEM_ID } from "../system.ts";
import type { AnyDocument } from "./documents.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export type TemplatePart = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;
export type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;
export type TabsConfiguration = foundry.applications.api.ApplicationV2.TabsConfiguration;
export type RenderOptions = NonNullable<Parameters<foundry.applications.api.ApplicationV2["_preRender"]>[1]>;

/** Core's `<prose-mirror>`. */
export interface TextEditorElement extends HTMLElement {
  readonly open: boolean;
  save(): void;
}

declare class HandlebarsApplication extends ApplicationV2<object> {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, TemplatePart>;
  get parts(): Record<string, HTMLElement>;
  protected _configureRenderParts(options: RenderOptions): Record<string, TemplatePart>;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _preparePartContext(partId: string, context: object, options: RenderOptions): Promise<object>;
  protected _renderHTML(context: object, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void;
  protected _syncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void;
  protected _attachPartListeners(partId: string, part: HTMLElement, options: RenderOptions): void;
}

type FormData = foundry.applications.ux.FormDataExtended;

declare class DocumentSheet<Document> extends HandlebarsApplication {
  constructor(options: { document: Document });
  get document(): Document;
  get isVisible(): boolean;
  get isEditable(): boolean;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: FormData): object;
  protected _processSubmitData(event: Event, form: HTMLFormElement, data: object, options?: object): Promise<unknown>;
  protected _canDragStart(selector: string): boolean;
  protected _canDragDrop(selector: string): boolean;
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _onDropDocument(event: DragEvent, dropped: AnyDocument): Promise<AnyDocument | null>;
}

declare class ActorSheet extends DocumentSheet<RisingActor> {
  get actor(): RisingActor;
  protected _onDropItem(event: DragEvent, item: RisingItem): Promise<RisingItem | null>;
}

declare class ItemSheet extends DocumentSheet<RisingItem> {
  get item(): RisingItem;
}

declare class TokenHud extends HandlebarsApplication {
  /** Undefined while the HUD is closed. */
  get document(): TokenDocument | undefined;
  get actor(): RisingActor | null | undefined;
}

export const ApplicationBase = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof HandlebarsApplication;
export type ApplicationBase = HandlebarsApplication;

export const ActorSheetBase = HandlebarsApplicationMixin(ActorSheetV2) as unknown as typeof ActorSheet;
export type ActorSheetBase = ActorSheet;

export const ItemSheetBase = HandlebarsApplicationMixin(ItemSheetV2) as unknown as typeof ItemSheet;
export type ItemSheetBase = ItemSheet;

export const TokenHudBase = foundry.applications.hud.TokenHUD as unknown as typeof TokenHud;
export type TokenHudBase = TokenHud;

/** Makes a sheet the default for some types of actor or item. */
export function registerSheet(
  documentClass: typeof Actor | typeof Item,
  sheet: new (options: never) => ActorSheet | ItemSheet,
  options: { types?: string[]; label: string },
): void {
  const config = foundry.applications.apps.DocumentSheetConfig as { registerSheet(...details: unknown[]): void };
  config.registerSheet(documentClass, SYSTEM_ID, sheet, { ...options, makeDefault: true });
}
