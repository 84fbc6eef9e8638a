import { afterEach, expect, test, vi } from "vitest";
import { readField, readHeight, readNumber, readPoolChange, showHeight } from "../src/apps/shared/typed.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["1.5", 1.5],
  ["1,5", 1.5],
  [" ,5 ", 0.5],
  ["0,125", 0.125],
  ["+ 2", 2],
  ["−3", -3],
  ["-0", 0],
  ["１２", 12],
])("the number %j is %d", (text, value) => expect(readNumber(text)).toBe(value));

test.each(["", " ", "two", "1,500", "1.2.3", "1e3", "0x10", "--1", "Infinity", "3 kg"])("%j is no number", (text) =>
  expect(readNumber(text)).toBeUndefined(),
);

test.each([
  ["+2", 2],
  ["-3", -3],
  ["–3", -3],
  ["7", 2],
  ["0", -5],
  ["1.5", undefined],
  ["lots", undefined],
])("%j changes a Pool of 5 by %j", (text, change) => expect(readPoolChange(text, 5)).toBe(change));

test.each([`5'10"`, "5’10”", "5′10″", "5'10''", "5 ft 10", "5 feet, 10 inches", "70 in", "178 cm", "1,78 m", "1 m 78"])(
  "%j is five feet ten",
  (text) => expect(showHeight(readHeight(text))).toBe(`5'10"`),
);

test.each(["", "tall", "-5", "5'10\"3", "cm"])("%j is no height", (text) => expect(readHeight(text)).toBeUndefined());

test("a bare height is in feet, and each shown height reads back as itself", () => {
  expect(readHeight("5.5")).toBe(5.5);
  expect(showHeight(5.99)).toBe(`6'0"`);
  for (let inches = 0; inches < 200; inches += 1) expect(readHeight(showHeight(inches / 12))).toBe(inches / 12);
});

test("only what cannot be read gets a message, which names its field", () => {
  const warn = vi.fn();
  vi.stubGlobal("ui", { notifications: { warn } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: (text) => text } });
  vi.stubGlobal("game", { i18n: { format: (_key, { field, text }) => `${field}: ${text}` } });
  expect([readField("Bulk", "0", readNumber), readField("Bulk", "heavy", readNumber)]).toEqual([0, undefined]);
  expect(warn.mock.calls).toEqual([["Bulk: heavy"]]);
});
