export async function readyFight(): Promise<void> {}
