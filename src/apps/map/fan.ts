/** Tokens that share a space, as they do after most Grabs, are drawn smaller and side by side. Nothing is stored. */
import { positionOf } from "../../foundry/table.ts";
import { shiftArt, tokensInView } from "./canvas.ts";

const SCALE = 0.62;
/** From the middle of the space, in token widths. */
const SPREAD = 0.24;

const fanned = new WeakSet<TokenDocument>();

function fanOut(): void {
  const stacks = new Map<string, TokenDocument[]>();
  // A player's own token must not make room for one that is hidden from them.
  for (const token of tokensInView().filter(({ hidden }) => game.user.isGM || !hidden)) {
    const { x, y, width } = positionOf(token);
    const spot = [Math.round(x / 10), Math.round(y / 10), width].join();
    stacks.set(spot, [...(stacks.get(spot) ?? []), token]);
  }
  for (const stack of stacks.values()) {
    stack.forEach((token, index) => {
      const angle = Math.PI * (1.15 + (2 * index) / stack.length);
      if (stack.length > 1) {
        fanned.add(token);
        shiftArt(token, SCALE, SPREAD * Math.cos(angle), SPREAD * Math.sin(angle));
      } else if (fanned.delete(token)) shiftArt(token, 1, 0, 0);
    });
  }
}

export function registerFan(): void {
  // Any update of a token resets its art, and a batch brings several at once.
  const soon = foundry.utils.debounce(fanOut, 0);
  for (const hook of ["canvasReady", "createToken", "updateToken", "deleteToken", "updateActor"] as const) {
    Hooks.on(hook, () => soon());
  }
}
