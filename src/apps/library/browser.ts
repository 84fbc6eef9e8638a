export async function showBrowser(): Promise<void> {}
