/** Runs work one piece at a time. When it is idle, a piece starts inside the call that adds it, as in Foundry. */
export class Semaphore {
  #last: Promise<void> = Promise.resolve();
  #unfinished = 0;

  async add(work: () => Promise<void>): Promise<void> {
    const { promise: finished, resolve } = Promise.withResolvers<undefined>();
    const earlier = this.#last;
    this.#last = finished;
    if (this.#unfinished++ > 0) await earlier;
    try {
      await work();
    } finally {
      this.#unfinished -= 1;
      resolve(undefined);
    }
  }
}
