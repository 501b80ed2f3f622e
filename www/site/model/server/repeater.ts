/** Runs a task again and again, never twice at once. */

export class Repeater {
  readonly #task: () => Promise<number>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When the next run is due, by `performance.now()`. */
  #due = Number.POSITIVE_INFINITY;
  #isRunning = false;

  /** `task` gives the milliseconds until its next run, and must not reject. */
  constructor(task: () => Promise<number>) {
    this.#task = task;
  }

  /** The next run comes within `ms`, or as soon as the present one has ended. */
  runWithin(ms: number): void {
    this.#due = Math.min(this.#due, performance.now() + ms);
    clearTimeout(this.#timer);
    if (!this.#isRunning && Number.isFinite(this.#due))
      this.#timer = setTimeout(() => this.#run(), this.#due - performance.now());
  }

  async #run(): Promise<void> {
    [this.#isRunning, this.#due] = [true, Number.POSITIVE_INFINITY];
    const ms = await this.#task();
    this.#isRunning = false;
    this.runWithin(ms);
  }
}
