/** Keeps a module that is loaded on first use. Each `import()` of it would wait for a new task, and so for a frame. */
export function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}
