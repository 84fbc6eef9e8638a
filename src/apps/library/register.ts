export function registerLibrary(): void {}
