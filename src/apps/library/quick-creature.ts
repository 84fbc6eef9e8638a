export async function showQuickCreature(): Promise<void> {}
