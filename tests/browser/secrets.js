import { expect } from "vitest";

/**
 * Asserts that no secret is in a player's page: its text, attributes and tooltips, past notifications, or exported chat.
 * An old card rightly names a creature that was hidden later, so pass the ids of such messages as `except`.
 */
export async function expectKeptFrom(page, secrets, { except = [] } = {}) {
  const shown = await page.evaluate((ids) => {
    const body = document.body.cloneNode(true);
    for (const node of body.querySelectorAll(["script", ...ids.map((id) => `[data-message-id="${id}"]`)].join()))
      node.remove();
    const attributes = [...body.querySelectorAll("*")].flatMap((node) =>
      [...node.attributes].map(({ value }) => value),
    );
    const exported = game.messages
      .filter(({ id, type }) => type === "exchange" && !ids.includes(id))
      .map((message) => message.export());
    /* global standIn */
    return [body.textContent, ...attributes, ...standIn.notifications.map(({ message }) => message), ...exported];
  }, except);
  const around = (text, at) => text.slice(Math.max(0, at - 60), at + 60).replace(/\s+/g, " ");
  const leaks = secrets.flatMap((secret) =>
    shown.filter((text) => text.includes(secret)).map((text) => `${secret}: ${around(text, text.indexOf(secret))}`),
  );
  expect(leaks).toEqual([]);
}
