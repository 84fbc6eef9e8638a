/**
 * Empty bases for our applications. The first Handlebars document sheet that the compiler meets overflows its stack,
 * whichever that is, so they are all declared here. Their subclasses are fully checked.
 */
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export class ApplicationBase extends HandlebarsApplicationMixin(ApplicationV2) {}

// @ts-ignore TS2321, as above.
export class ActorSheetBase extends HandlebarsApplicationMixin(ActorSheetV2) {}

// @ts-ignore TS2321, as above.
export class ItemSheetBase extends HandlebarsApplicationMixin(ItemSheetV2) {}

// @ts-ignore TS2321, as above.
export class TokenHudBase extends foundry.applications.hud.TokenHUD {}
