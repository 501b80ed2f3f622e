/**
 * Background work, kept in step with a mode's state. A mode lists what it is waiting for; whatever
 * leaves the list is cancelled, so an answer that an undo or a new game made stale never arrives.
 */
import type { SearchResult, search } from "../engine/searches";
import type { JobRequest } from "../engine/values";

/** What tasks run on. Each function returns what cancels it. */
export interface Scheduler {
  search: typeof search;
  delay(ms: number, then: () => void): () => void;
}

interface TaskContext extends Scheduler {
  /** Applies a change to the mode's state. */
  apply(change: () => void): void;
  onFailure(reason: string): void;
}

export interface Task {
  key: string;
  /** Returns what cancels it. */
  start(context: TaskContext): () => void;
}

export function delayTask(key: string, ms: number, then: () => void): Task {
  return { key, start: ({ delay, apply }) => delay(ms, () => apply(then)) };
}

/** The result is held back until `minMs` have passed, so that a player can follow the move. */
export function searchTask<Request extends JobRequest>(
  request: Request,
  onResult: (answer: SearchResult<Request>, done: boolean) => void,
  minMs = 0,
): Task {
  return {
    key: `${JSON.stringify(request)} ${minMs}`,
    start({ search, delay, apply, onFailure }) {
      let held: (() => void) | undefined;
      let isDue = minMs === 0;
      const release = (): void => {
        isDue = true;
        if (held) apply(held);
      };
      const cancelDelay = isDue ? undefined : delay(minMs, release);
      const receive = (answer: SearchResult<Request>, done: boolean): void => {
        held = () => onResult(answer, done);
        if (isDue) apply(held);
      };
      const cancelSearch = search(request, receive, onFailure);
      return () => {
        cancelSearch();
        cancelDelay?.();
      };
    },
  };
}

export class RunningTasks {
  readonly #started = new Map<string, () => void>();
  readonly #context: TaskContext;

  constructor(context: TaskContext) {
    this.#context = context;
  }

  /** Cancels what is no longer wanted and starts what is new. */
  sync(wanted: Task[]): void {
    for (const [key, cancel] of this.#started) {
      if (wanted.some((task) => task.key === key)) continue;
      cancel();
      this.#started.delete(key);
    }
    for (const task of wanted) {
      if (!this.#started.has(task.key)) this.#started.set(task.key, task.start(this.#context));
    }
  }
}
