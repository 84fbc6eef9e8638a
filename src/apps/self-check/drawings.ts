/** Draws each sheet and kind of card, and the action dialog. */
import type { Card } from "../../data/card.ts";
import { ITEM_TYPES } from "../../data/items.ts";
import { cardIn, isCard } from "../../play/cards/log.ts";
import { RisingMessage } from "../chat/message.ts";
import { ActionDialog } from "../action-dialog/action-dialog.ts";
import { RisingItemSheet } from "../item-sheet/sheet.ts";
import { PLAIN_HUMANOID } from "../builder/character.ts";
import { blankChoices } from "../../data/proposal.ts";
import { CharacterSheet, CreatureSheet, ObjectSheet } from "../actor-sheet/sheet.ts";
import { expectSame, present } from "./expect.ts";
import type { Stage } from "./stage.ts";

const CARDS: Partial<Card>[] = [
  ...(["offering", "held", "applied", "partial", "undone", "refused"] as const).map((state) => ({ state })),
  ...(["turn", "aftermath"] as const).map((kind) => ({ kind, state: "applied" as const })),
];

function expectDrawn(what: string, root: HTMLElement, selector: string): void {
  const drawn = present(`${selector} in ${what}`, root.querySelector(selector));
  expectSame(`${what} is blank`, drawn.childElementCount === 0, false);
  expectSame(`untranslated in ${what}`, drawn.textContent.match(/\bRL\.[\w.]+/g) ?? [], []);
}

async function actorSheets(stage: Stage): Promise<void> {
  const sheets = [
    new CharacterSheet({ document: stage.actor("brawler") }),
    new CreatureSheet({ document: stage.actor("first") }),
    new ObjectSheet({ document: stage.actor("barrel") }),
  ];
  for (const sheet of sheets) {
    try {
      await sheet.render({ force: true });
      for (const tab of Object.keys(sheet.parts).filter((id) => sheet.parts[id]?.matches(".tab"))) {
        sheet.changeTab(tab, "primary");
        await sheet.render();
        expectDrawn(`${sheet.actor.type} sheet, ${tab}`, sheet.element, ".tab.active");
      }
    } finally {
      await sheet.close({ animate: false });
    }
  }
}

async function itemSheets(stage: Stage): Promise<void> {
  const items = [...stage.actor("brawler").items, ...stage.actor("horse").items];
  for (const type of ITEM_TYPES) {
    const item = items.find((one) => one.is(type));
    const sheet = new RisingItemSheet({ document: present(`an item of the type ${type}`, item) });
    try {
      // The second render takes another way than the first.
      await sheet.render({ force: true });
      await sheet.render();
      expectDrawn(`${type} sheet`, sheet.element, ".window-content");
    } finally {
      await sheet.close({ animate: false });
    }
  }
}

async function dialog(stage: Stage): Promise<void> {
  const actor = stage.actor("brawler");
  await ActionDialog.open({ action: "melee", by: actor.uuid, target: stage.actor("first").uuid }, [actor]);
  const opened = present("ActionDialog", foundry.applications.instances.get(ActionDialog.DEFAULT_OPTIONS.id));
  try {
    expectDrawn("ActionDialog", opened.element, ".window-content");
  } finally {
    await opened.close({ animate: false });
  }
}

/** The cards of the fight, and then unsaved messages for each state and type that it did not come to. */
async function cards(stage: Stage): Promise<void> {
  const played = stage.messages.filter(isCard);
  const model = cardIn(
    present(
      "a card with a roll",
      played.find(({ system }) => system.entries[0]?.dice.length),
    ),
  );
  const request = { kind: "act", intents: model.entries.map(({ intent }) => intent), mode: "self", scene: model.scene };
  const unsaved = [
    ...CARDS.map((changes) => ({ type: "exchange" as const, system: structuredClone({ ...model, ...changes }) })),
    { type: "request" as const, system: { request } },
    { type: "proposal" as const, system: { ...blankChoices(), species: PLAIN_HUMANOID } },
  ].map((data) => new RisingMessage({ ...data, _id: foundry.utils.randomID(), author: game.userId }));
  for (const message of [...played, ...unsaved]) {
    expectDrawn(`${message.type} message`, await message.renderHTML(), ".message-content .rl");
  }
}

export const WINDOWS = { actorSheets, itemSheets, dialog };
export const MESSAGES = { cards };
