/** Fills in the ability form as a GM does: by the labels that it shows. */
export function abilityForm(world, page) {
  const sheet = page.locator(".rl-item");
  const settle = (input) => input.then(() => world.settled());
  const within = (scope) => {
    const field = (label) => scope.getByLabel(label, { exact: true }).and(scope.locator("[data-field]")).last();
    return {
      scope,
      field,
      press: (name) => settle(scope.getByRole("button", { name, exact: true }).last().click()),
      /** Each value is typed, picked or ticked, as its field takes it. */
      async set(values) {
        for (const [label, value] of Object.entries(values)) {
          const control = field(label);
          if (typeof value === "boolean") await settle(control.setChecked(value));
          else if (await control.evaluate(({ localName }) => localName === "select"))
            await settle(control.selectOption({ label: value }));
          else await settle(control.fill(value).then(() => control.press("Tab")));
        }
      },
    };
  };
  return {
    ...within(sheet),
    row: (name) => within(sheet.getByRole("group", { name, exact: true }).last()),
    /** Makes an item, in the world or on an actor, and starts its ability from a pattern. */
    async start(pattern, data, owner) {
      await page.evaluate(
        async ([more, uuid]) => {
          window.item = await Item.create({ type: "feature", ...more }, { parent: uuid && fromUuidSync(uuid) });
          await window.item.sheet.render({ force: true });
        },
        [data, owner],
      );
      await sheet.getByRole("button", { name: "Ability", exact: true }).click();
      await settle(sheet.locator(".rl-ability-patterns strong").getByText(pattern, { exact: true }).click());
    },
    reading: () => sheet.locator(".rl-stat-block:visible > p:not(:first-child)").allInnerTexts(),
    stored: () => page.evaluate(() => window.item.toObject().system.ability),
  };
}
