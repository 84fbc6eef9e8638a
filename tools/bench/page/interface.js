/** Work that is timed on the built system, from the user's input until the page shows the result. */
import { appears, faceOff, foeOf, giveTurnTo, hook, nextFrame, rest, timed, tokensOf, undo } from "./tools.js";

/* global standIn */

const WEAPON = "[data-action=act][data-use=melee]";
const SEARCHES = ["goblin's sword", "arrows", "knight mail", "zzz"];

const applied = () => hook("risingLegends.action", ({ kind }) => kind === "action").then(([, message]) => message);
const mayUse = (token, action, choices) => !game.risingLegends.preview(token, action, choices).refusal;

/** Resolves when a new card is in the log and a sheet has been redrawn, before the browser draws a frame. */
function shown() {
  const card = hook("createChatMessage").then(([{ id }]) => appears(`[data-message-id="${id}"] .rl-card`));
  return Promise.all([card, hook("renderActorSheetV2")]);
}

async function withSheet({ actor: { sheet } }, work) {
  await sheet.render({ force: true });
  await rest();
  const result = await work(sheet);
  await sheet.close();
  return result;
}

/** Clicks the first weapon on the attacker's sheet that can be used. Gives no sample if there is none. */
async function strike(token, until, after = () => {}) {
  await faceOff(token);
  return withSheet(token, async ({ element }) => {
    const usable = ({ dataset }) => mayUse(token, "melee", JSON.parse(dataset.choices));
    const button = [...element.querySelectorAll(WEAPON)].find(usable);
    if (!button) return [];
    const [done, end] = [applied(), until()];
    const time = await timed(() => (button.click(), end));
    await rest();
    await after();
    await undo(await done);
    return time;
  });
}

export const click = (token) => strike(token, shown);

export const clickToFrame = (token) => strike(token, () => shown().then(nextFrame));

/** Plays a strike for the sake of its card, and gives the card as it was before Undo. */
export async function card(token) {
  const cards = [];
  await strike(token, shown, () => cards.push(game.messages.contents.at(-1).toObject()));
  return cards;
}

export async function openSheet(token) {
  await faceOff(token);
  const { sheet } = token.actor;
  const samples = [];
  while (samples.length < 2) {
    samples.push(await timed(() => sheet.render({ force: true })));
    await rest();
    await sheet.close();
    await rest();
  }
  return samples;
}

/** The victim's sheet is held back while it is harmed, so that its redraw is timed alone. */
export async function redraw(token) {
  await faceOff(foeOf(token));
  foeOf(token).object.setTarget(true);
  return withSheet(token, async (sheet) => {
    const samples = [];
    for (const amount of [2, 5]) {
      sheet.refresh = () => {};
      const done = applied();
      await game.risingLegends.use(token, "harm", { amount });
      await rest();
      delete sheet.refresh;
      samples.push(await timed(() => sheet.render()));
      await undo(await done);
    }
    return samples;
  });
}

export async function keystroke(_token, index) {
  await game.risingLegends.open("browser");
  const input = document.querySelector("#rl-browser [name=text]");
  const text = SEARCHES[index % SEARCHES.length];
  const samples = [];
  for (let length = 1; length <= text.length; length++) {
    await rest();
    input.value = text.slice(0, length);
    const done = hook("renderCompendiumBrowser");
    samples.push(await timed(() => (input.dispatchEvent(new Event("input", { bubbles: true })), done)));
  }
  await foundry.applications.instances.get("rl-browser").close();
  return samples;
}

export async function nextTurn(token) {
  await giveTurnTo(token);
  const kept = hook("updateCombat", (_combat, changes) => "flags" in changes);
  const button = document.querySelector("[data-action=nextTurn]");
  return timed(() => (button.click(), kept.then(standIn.idle)));
}

export async function packAttack(_token, index) {
  const packs = tokensOf("Pack");
  const { actorId } = packs[(index * 8) % packs.length];
  const pack = packs.filter((token) => token.actorId === actorId);
  const all = canvas.scene.tokens.contents;
  await faceOff(pack[0], all[all.indexOf(pack[0]) - 2]);
  if (!pack.some((token) => mayUse(token, "melee"))) return [];
  const done = applied();
  const time = await timed(() => game.risingLegends.use(pack, "melee").then(() => done));
  await undo(await done);
  return time;
}

/** Three spaces down the map. Gives no sample if a wall or a creature is in the way. */
export async function drag(token) {
  await giveTurnTo(token);
  const { x, y } = token;
  let isSent = false;
  const listener = Hooks.on("risingLegends.preAction", () => (isSent = true));
  const to = token.getSnappedPosition({ x, y: y + 2.6 * canvas.grid.size });
  const time = await timed(async () => {
    await token.move([to], { method: "dragging" });
    if (isSent) await Promise.race([hook("updateToken"), applied()]);
  });
  Hooks.off("risingLegends.preAction", listener);
  await rest();
  await token.update({ x, y }, { constrainOptions: { ignoreWalls: true } });
  return isSent ? time : [];
}

export async function openDialog(token) {
  await faceOff(token);
  const opened = hook("renderActionDialog");
  const time = await timed(() => (void game.risingLegends.use(token, "melee", {}, { dialog: true }), opened));
  await rest();
  await (await opened)[0].close();
  return time;
}

export async function openHud(token) {
  await faceOff(token);
  token.object.control();
  const time = await timed(() => canvas.tokens.hud.bind(token.object));
  await rest();
  await canvas.tokens.hud.close();
  token.object.release();
  return time;
}
