// @ts-nocheck Comparing a Handlebars document sheet with its base overflows the compiler's stack or its memory.
/** Empty bases for our applications, so that only this file goes unchecked. Their subclasses are fully checked. */
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export class ApplicationBase extends HandlebarsApplicationMixin(ApplicationV2) {}

export class ActorSheetBase extends HandlebarsApplicationMixin(ActorSheetV2) {}

export class ItemSheetBase extends HandlebarsApplicationMixin(ItemSheetV2) {}

export class TokenHudBase extends foundry.applications.hud.TokenHUD {}
