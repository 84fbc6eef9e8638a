export async function showWelcome(): Promise<void> {}
