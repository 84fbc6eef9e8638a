/** Tokens that share a space, as they do after most Grabs, are drawn smaller and side by side. Nothing is stored. */
import { arrivalOf } from "../../foundry/scenes.ts";
import { positionOf } from "../../foundry/game.ts";
import { drawAbove, shiftArt, tokensInView } from "./canvas.ts";

const SCALE = 0.62;
/** From the middle of the space, in token widths. */
const SPREAD = 0.29;

const fanned = new WeakSet<TokenDocument>();

/** A rider, or a small creature in a large one's grasp, would be lost under the larger token. */
function raiseSmaller(tokens: TokenDocument[]): void {
  for (const large of tokens.filter(({ width }) => width > 1)) {
    const [corner, centre] = [positionOf(large), large.getCenterPoint(positionOf(large))];
    for (const small of tokens.filter(({ width, sort }) => width < large.width && sort <= large.sort)) {
      const { x, y } = small.getCenterPoint(positionOf(small));
      if (Math.hypot(x - centre.x, y - centre.y) < centre.x - corner.x) drawAbove(small, large);
    }
  }
}

function fanOut(): void {
  // A player's own token must not make room for one that is hidden from them.
  const tokens = tokensInView().filter(({ hidden }) => game.user.isGM || !hidden);
  raiseSmaller(tokens);
  const stacks = new Map<string, TokenDocument[]>();
  for (const token of tokens) {
    const { x, y, width } = positionOf(token);
    const spot = [Math.round(x / 10), Math.round(y / 10), width].join();
    stacks.set(spot, [...(stacks.get(spot) ?? []), token]);
  }
  for (const stack of stacks.values()) {
    stack.forEach((token, index) => {
      const angle = Math.PI * (1.25 + (2 * index) / stack.length);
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
  // The animation of a move writes to the same fields.
  Hooks.on("updateToken", (token) => void arrivalOf(token).then(() => soon()));
}
