/** What the timings share. All of `page/` runs in a client of the generated world. */
/* global standIn */

const PATIENCE_MILLISECONDS = 30_000;

export const tokensOf = (role) => canvas.scene.tokens.filter(({ name }) => name.startsWith(role));

/** The other token of a duel. */
export function foeOf(token) {
  const duellists = canvas.scene.tokens.filter(({ name }) => !name.startsWith("Pack"));
  return duellists[duellists.indexOf(token) ^ 1];
}

/** `count` of a list, spread evenly over it, and going round again if it is short. */
export function spread(list, count) {
  const step = Math.max(1, list.length / count);
  return Array.from(
    { length: count },
    (_, index) => list[(Math.floor(index * step) + (step > 1 ? index % 2 : 0)) % list.length],
  );
}

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export function appears(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => document.querySelector(selector) && resolve(observer.disconnect()));
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

/** Waits until nothing is left to do or to paint, so that no sample pays for the one before. */
export async function rest() {
  await standIn.flush().then(standIn.idle);
  await nextFrame();
}

export function hook(name, isAwaited = () => true) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The ${name} hook never came.`)), PATIENCE_MILLISECONDS);
    const id = Hooks.on(name, (...given) => {
      if (!isAwaited(...given)) return;
      Hooks.off(name, id);
      clearTimeout(timer);
      resolve(given);
    });
  });
}

/** The milliseconds that `work` takes. A profile, if one is being taken, covers only this. */
export async function timed(work) {
  if (globalThis.isProfiled) console.profile();
  const start = performance.now();
  await work();
  const time = performance.now() - start;
  if (globalThis.isProfiled) console.profileEnd();
  return time;
}

/** Makes the rules forget what they remember about these creatures, as any change to them does. */
export function forget(tokens) {
  for (const { actor } of tokens) actor.prepareDerivedData();
}

export async function giveTurnTo(token) {
  const { combat } = game;
  await combat.update({ round: combat.round + 1, turn: combat.turns.findIndex((one) => one.token === token) });
  await rest();
}

/** Gives a token the turn and its foe as the target. */
export async function faceOff(token, foe = foeOf(token)) {
  await giveTurnTo(token);
  foe.object.setTarget(true);
  await rest();
}

/** Presses a card's Undo, so that each sample finds the world as it was generated. */
export async function undo({ id }) {
  await rest();
  document.querySelector(`[data-message-id="${id}"] [data-control=undo]`).click();
  await hook("updateChatMessage", (message) => message.id === id);
  await rest();
}
