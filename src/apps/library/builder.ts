export async function showBuilder(): Promise<void> {}
