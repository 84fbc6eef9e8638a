import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, whyBadFormula } from "../../src/rules/vocabulary/formula.ts";
import { unreadable } from "./phrases.js";

const NUMBERS = { tt: 3, magic: 4, "target.size": 2 };
const valueOf = (formula) => evaluate(formula, (name) => NUMBERS[name]);
const faultOf = (formula) => whyBadFormula(formula, Object.keys(NUMBERS));

test.each([
  ["6 + TT/2", 7],
  ["-(1 + tt/2)", -2],
  ["2 * (TT/2)", 2],
  ["1 + TT/2 - target.size", 0],
  ["max(1, Magic - 9) + min(TT, 2)", 3],
  ["TT >= 3 && magic < 4", 0],
  ["TT == 3 ? 5 : 1", 5],
  ["9\u00a0− 2×TT ÷ 3 – 1", 6],
  ["TT ≥ 3 && magic ≤ 4", 1],
  ["4 / 0", 0],
  ["99999 * 99999", 999],
  ["", 0],
])("%j is %i", (formula, value) => {
  expect([valueOf(formula), faultOf(formula)]).toEqual([value, undefined]);
});

test.each([
  ["6 + TX", "badName"],
  ["constructor.name", "badName"],
  ["2TT", "missingOperator"],
  ["2 TT", "missingOperator"],
  ["3 +", "unfinished"],
  ["(3 + TT", "brackets"],
  ["2d12", "dice"],
  ["TT ^ 2", "badOperator"],
  ["alert(1)", "badFunction"],
  ["min(1)", "tooFewValues"],
  ["'three'", "notArithmetic"],
  ["3 # 4", "unreadable"],
  ["1+".repeat(200), "tooLong"],
])("%j is refused with its cause", (formula, cause) => {
  expect(faultOf(formula).key).toBe(`RL.Formula.${cause}`);
  expect(unreadable([faultOf(formula)])).toEqual([]);
});

test("any text gives a whole number or a cause", () => {
  const pieces = fc.constantFrom(..."TT 2 0.5 + - * / ( ) , . ? : ! [ ] min this ' <".split(" "), " ");
  const isSound = (parts) => !!faultOf(parts.join("")) || Number.isInteger(valueOf(parts.join("")));
  fc.assert(fc.property(fc.array(pieces), isSound), { seed: 1, numRuns: 2000 });
});
