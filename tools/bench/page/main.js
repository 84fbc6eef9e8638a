import * as throughInterface from "./interface.js";
import * as inRules from "./rules.js";
import { rest, spread, tokensOf } from "./tools.js";

const WORK = { ...throughInterface, ...inRules };

/** Does one kind of work with each of `count` tokens, and gives all its samples. */
globalThis.sample = async ({ work, role = "Duellist", count }) => {
  const tokens = tokensOf(role).filter(({ isOwner }) => isOwner);
  const samples = [];
  for (const [index, token] of spread(tokens, count).entries()) {
    await rest();
    samples.push(await WORK[work](token, index));
  }
  return samples.flat();
};
