/** Counts work in progress, so that a test can wait until this client has nothing left to do. */

const running = new Set();
let started = 0;

export function track(promise) {
  started += 1;
  const finished = () => running.delete(watcher);
  const watcher = promise.then(finished, finished);
  running.add(watcher);
  // A new promise, so that a rejection which nobody handles is still reported.
  return promise.then((result) => result);
}

/** Resolves to a count that stays the same for as long as nothing new happens. */
export async function idle() {
  do {
    await Promise.all(running);
    await new Promise((resolve) => setTimeout(resolve));
  } while (running.size > 0);
  return started;
}

export function debounce(callback, delay) {
  let cancel;
  return function (...parameters) {
    cancel?.();
    const waiting = new Promise((resolve) => {
      const timer = setTimeout(() => {
        resolve();
        callback.apply(this, parameters);
      }, delay);
      cancel = () => resolve(clearTimeout(timer));
    });
    track(waiting);
  };
}
