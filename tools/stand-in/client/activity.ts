/** Counts work in progress, so that a test can wait until this client has nothing left to do. */

const running = new Set<Promise<unknown>>();
let started = 0;

export function track<Result>(promise: Promise<Result>): Promise<Result> {
  started += 1;
  const finished = (): boolean => running.delete(watcher);
  const watcher = promise.then(finished, finished);
  running.add(watcher);
  // A new promise, so that a rejection which nobody handles is still reported.
  return promise.then((result) => result);
}

/** Resolves to a count that stays the same for as long as nothing new happens. */
export async function idle(): Promise<number> {
  do {
    await Promise.all(running);
    await new Promise((resolve) => setTimeout(resolve));
  } while (running.size > 0);
  return started;
}

export function debounce<Parameters extends unknown[]>(
  callback: (...parameters: Parameters) => unknown,
  delay: number,
) {
  let cancel: (() => void) | undefined;
  return function (this: unknown, ...parameters: Parameters): void {
    cancel?.();
    const waiting = new Promise<void>((resolve) => {
      const timer = setTimeout(() => {
        resolve();
        callback.apply(this, parameters);
      }, delay);
      cancel = () => resolve(clearTimeout(timer));
    });
    void track(waiting);
  };
}
