import type { Shortcut } from "./register.ts";

export async function putOnHotbar({ name, img, actor, action, choices }: Shortcut, slot: number): Promise<void> {
  const command = `await game.risingLegends.use(${[actor.uuid, action, choices].map((value) => JSON.stringify(value)).join(", ")});`;
  const macro =
    game.macros.find((known) => known.command === command && known.isOwner) ??
    (await Macro.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
