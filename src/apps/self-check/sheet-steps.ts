/** Sheets are opened once, and then have to follow several changes: a frozen one may still follow the first. */
import { ITEM_TYPES } from "../../data/items.ts";
import { update } from "../../foundry/documents.ts";
import { actor, named, scene, type Role } from "./documents.ts";
import { expectSame, find, present } from "./expect.ts";
import { heal, numberIn, poolField, setPool, sheetOf, undo, windowFrom, type View } from "./user.ts";

const ROUNDS = [1, 2, 3];
const GRIT = poolField("grit");
const REDUCTION = "system.overrides.reduction";
const ITEM_NAME = "[data-field=name]";

async function changeActor(role: Role, sheet: View, value: number): Promise<void> {
  await update(actor(role), { [REDUCTION]: value });
  await sheet.shows("Reduction", `[data-key="${REDUCTION}"]`, value);
}

async function renameItem(item: Item, sheet: View, round: number): Promise<void> {
  const name = named(`${item.type} ${round}`);
  await update(item, { name });
  await sheet.shows("the name", ITEM_NAME, name);
}

async function actorSheets(): Promise<void> {
  for (const role of ["brawler", "horse", "barrel"] as const) {
    const sheet = await sheetOf(actor(role));
    const tabs = sheet.all(".tabs [data-tab]").map(({ dataset }) => String(dataset.tab));
    present(`a second tab in ${sheet.name}`, tabs[1]);
    for (const [index, tab] of tabs.entries()) {
      await sheet.openTab(tab);
      await changeActor(role, sheet, 11 + index);
      expectSame(`the open tab of ${sheet.name}, after a change`, sheet.get(".tab.active")?.dataset.tab, tab);
    }
    sheet.expectTranslated();
  }
}

async function pool(): Promise<void> {
  const sheet = await sheetOf(actor("first"));
  const full = numberIn(sheet, GRIT);
  let announced = 0;
  const hook = Hooks.on("risingLegends.action", ({ scene: id }) => void (id === scene().id && announced++));
  try {
    for (const round of ROUNDS) {
      await setPool(sheet, "grit", full - round);
      await undo(await heal(sheet, round));
      await sheet.shows("Grit after Undo", GRIT, full - round);
    }
  } finally {
    Hooks.off("risingLegends.action", hook);
  }
  expectSame("the number of cards that modules were told of", announced, ROUNDS.length);
}

async function typing(): Promise<void> {
  const sheet = await sheetOf(actor("horse"));
  const typed = await sheet.type("Grit", GRIT, "-1");
  typed.setSelectionRange(1, 1);
  for (const round of ROUNDS) {
    await changeActor("horse", sheet, 20 + round);
    const field = await sheet.control("Grit", GRIT);
    const seen = { text: field.value, caret: field.selectionStart, focused: field === document.activeElement };
    expectSame("half-typed Grit after a redraw", seen, { text: "-1", caret: 1, focused: true });
  }
  // Closing the sheet would save it.
  await setPool(sheet, "grit", numberIn(sheet, GRIT) - 1);
}

async function itemSheets(): Promise<void> {
  const items = [...actor("brawler").items, ...actor("horse").items];
  for (const type of ITEM_TYPES) {
    const item = present(
      `an item of the type ${type}`,
      items.find((one) => one.is(type)),
    );
    const sheet = await sheetOf(item);
    for (const round of ROUNDS) await renameItem(item, sheet, round);
    sheet.expectTranslated();
  }
}

async function editor(): Promise<void> {
  const owner = await sheetOf(actor("brawler"));
  const item = present(
    "a weapon",
    actor("brawler").items.find((one) => one.is("weapon")),
  );
  await owner.openTab("gear");
  const open = () => owner.click(item.name, `.tab.active [data-action=open][data-item="${item.id}"]`);
  const sheet = await windowFrom("the weapon's sheet", ".rl-item", open);
  await sheet.enter("the name", ITEM_NAME, named("typed"));
  await sheet.shows("the name", ITEM_NAME, named("typed"));
  for (const round of ROUNDS) {
    const line = named(`line ${round}`);
    await sheet.click("the editor's Edit button", "prose-mirror button.toggle");
    const page = await sheet.control("the open editor", "prose-mirror [contenteditable=true]");
    page.append(Object.assign(document.createElement("p"), { textContent: line }));
    await renameItem(item, sheet, round);
    expectSame("the editor, after a redraw,", page.isConnected ? "open" : "closed", "open");
    await sheet.click("the editor's Save button", "prose-mirror [data-action=save]");
    const isSaved = ({ textContent, isContentEditable }: HTMLElement) => textContent === line && !isContentEditable;
    await find(`the saved line "${line}" in ${sheet.name}`, () => sheet.all("prose-mirror p").find(isSaved));
  }
}

export const SHEET_STEPS = { actorSheets, pool, typing, itemSheets, editor };
