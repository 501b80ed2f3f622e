/** Runs searches in turn, a slice at a time. The same code serves the worker and the main thread. */
import { Engine, Job } from "../../pkg/sinapsis.js";
import type { JobRequest } from "./values";

/** Starts a search or, without a request, abandons it. */
export interface QueueCommand {
  id: number;
  request?: JobRequest;
}

/** A search's answer so far. These also show that the worker is alive. */
export type Report = { id: number; done: boolean; answer: unknown } | { id: number; failure: string };

const SLICE_MS = 10;
const REPORT_MS = 120;

interface Entry {
  job: Job;
  /** Whether a player is waiting for it, rather than watching it fill in. */
  urgent: boolean;
  reported: number;
}

export class Queue {
  readonly #entries = new Map<number, Entry>();
  readonly #report: (report: Report) => void;
  // A message yields to input and painting as a timer does, but is not slowed in a hidden tab.
  readonly #turns = new MessageChannel();
  #engine: Engine | undefined;
  #scheduled = false;

  constructor(report: (report: Report) => void) {
    this.#report = report;
    this.#turns.port1.onmessage = () => this.#slice();
  }

  handle({ id, request }: QueueCommand): void {
    this.#drop(id);
    if (!request) return;
    const urgent = ["move", "advice", "judge", "why", "takeaway"].includes(request.kind);
    this.#guard(id, () => this.#entries.set(id, { job: new Job(request), urgent, reported: 0 }));
    this.#schedule();
  }

  #drop(id: number): void {
    this.#entries.get(id)?.job.free();
    this.#entries.delete(id);
  }

  #guard(id: number, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#entries.delete(id);
      this.#report({ id, failure: String(error) });
    }
  }

  #schedule(): void {
    if (this.#scheduled || this.#entries.size === 0) return;
    this.#scheduled = true;
    this.#turns.port2.postMessage(null);
  }

  #slice(): void {
    this.#scheduled = false;
    const waiting = [...this.#entries];
    const next = waiting.find(([, entry]) => entry.urgent) ?? waiting[0];
    if (next) this.#guard(next[0], () => this.#advance(...next));
    this.#schedule();
  }

  #advance(id: number, entry: Entry): void {
    this.#engine ??= new Engine();
    const done = entry.job.step(this.#engine, SLICE_MS);
    // To the end of the queue, so that no board waits for another's long search.
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    if (!done && performance.now() - entry.reported < REPORT_MS) return;
    entry.reported = performance.now();
    const answer = done || !entry.urgent ? entry.job.answer() : null;
    if (done) this.#drop(id);
    this.#report({ id, done, answer });
  }
}
