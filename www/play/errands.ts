/**
 * Background work, kept in step with a mode's state. A mode lists what it is waiting for; whatever
 * leaves the list is cancelled, so an answer that an undo or a new game made stale never arrives.
 */
import { type Answer, search } from "../engine/searches";
import type { JobRequest } from "../engine/values";

interface Runner {
  /** Applies a change to the mode's state. */
  apply(change: () => void): void;
  fail(reason: string): void;
}

export interface Errand {
  key: string;
  /** Returns what cancels it. */
  start(runner: Runner): () => void;
}

/** Waits for `ms`. */
export function pause(key: string, ms: number, then: () => void): Errand {
  return {
    key,
    start(runner) {
      const timer = setTimeout(() => runner.apply(then), ms);
      return () => clearTimeout(timer);
    },
  };
}

/** Asks the engine. The answer is held back until `minMs` have passed, so that it can be followed. */
export function ask<Request extends JobRequest>(
  request: Request,
  then: (answer: Answer<Request>, done: boolean) => void,
  minMs = 0,
): Errand {
  return {
    key: `${JSON.stringify(request)} ${minMs}`,
    start(runner) {
      const due = performance.now() + minMs;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const hear = (answer: Answer<Request>, done: boolean): void => {
        const deliver = (): void => runner.apply(() => then(answer, done));
        if (performance.now() >= due) deliver();
        else timer = setTimeout(deliver, due - performance.now());
      };
      const cancel = search(request, hear, runner.fail);
      return () => {
        cancel();
        clearTimeout(timer);
      };
    },
  };
}

export class Errands {
  readonly #started = new Map<string, () => void>();
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** Cancels what is no longer wanted and starts what is new. */
  keep(wanted: Errand[]): void {
    for (const [key, cancel] of this.#started) {
      if (wanted.some((errand) => errand.key === key)) continue;
      cancel();
      this.#started.delete(key);
    }
    for (const errand of wanted) {
      if (!this.#started.has(errand.key)) this.#started.set(errand.key, errand.start(this.#runner));
    }
  }
}
