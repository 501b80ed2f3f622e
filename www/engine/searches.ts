/** The page's one connection to the search queue: in a worker where it can be, else on this thread. */
import { loadEngine } from "./module";
import { Queue, type QueueCommand, type Report } from "./queue";
import type {
  Advice,
  Annotation,
  Appraisal,
  Explanation,
  JobRequest,
  Judgement,
  Move,
  RatedMove,
  Review,
  Takeaway,
} from "./values";
import SearchWorker from "./worker?worker&inline";

interface Answers {
  move: Move;
  analyse: RatedMove[];
  advice: Advice;
  review: Review;
  takeaway: Takeaway;
  appraise: Appraisal;
  judge: Judgement;
  why: Explanation;
  line: Move[];
  annotate: Annotation;
}
export type SearchResult<Request extends JobRequest> = Answers[Request["kind"]];

interface Pending {
  request: JobRequest;
  onResult: (answer: unknown, done: boolean) => void;
  onFailure: (reason: string) => void;
}

/** A busy worker reports several times a second, and a browser that kills one says nothing. */
const SILENT_SECONDS = 3;
/** Workers in a row that may crash with no search finished before the main thread takes over. */
const MAX_CRASHES = 2;

const pending = new Map<number, Pending>();
let lastId = 0;
let worker: Worker | undefined;
let fallback: Queue | undefined;
let crashes = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** Counted a second at a time, so that a page that was itself held up does not blame the worker. */
function watch(silent = 0): void {
  clearTimeout(watchdog);
  const tick = (): void => (silent + 1 < SILENT_SECONDS ? watch(silent + 1) : replaceWorker());
  watchdog = worker && pending.size > 0 ? setTimeout(tick, 1000) : undefined;
}

function receive(report: Report): void {
  const search = pending.get(report.id);
  if ("failure" in report) {
    if (worker) replaceWorker();
    else if (pending.delete(report.id)) search?.onFailure(report.failure);
    return;
  }
  if (report.done) {
    pending.delete(report.id);
    crashes = 0;
  }
  watch();
  if (report.answer !== null) search?.onResult(report.answer, report.done);
}

function replaceWorker(): void {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  crashes++;
  watch();
  for (const [id, { request }] of pending) void send({ id, request });
}

function startWorker(module: WebAssembly.Module): void {
  try {
    worker = new SearchWorker();
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      replaceWorker();
    };
    worker.postMessage(module);
  } catch {
    worker?.terminate();
    worker = undefined;
  }
}

async function send(command: QueueCommand): Promise<void> {
  const module = await loadEngine();
  if (pending.has(command.id) && !worker && !fallback) {
    if (crashes < MAX_CRASHES) startWorker(module);
    // Out of the slice, so that a listener's error is not taken for the search's.
    if (!worker) fallback = new Queue((report) => queueMicrotask(() => receive(report)));
  }
  worker?.postMessage(command);
  fallback?.handle(command);
  if (watchdog === undefined || pending.size === 0) watch();
}

/**
 * Starts a search and returns what cancels it. Analyses and reviews also give partial results.
 * Neither callback runs after cancelling.
 */
export function search<Request extends JobRequest>(
  request: Request,
  onResult: (answer: SearchResult<Request>, done: boolean) => void,
  onFailure: (reason: string) => void,
): () => void {
  const id = ++lastId;
  pending.set(id, { request, onResult: onResult as Pending["onResult"], onFailure });
  void send({ id, request });
  return () => {
    if (pending.delete(id)) void send({ id });
  };
}

/** The final result of a search. Once `signal` aborts, the search stops and the promise never settles. */
export function runSearch<Request extends JobRequest>(
  request: Request,
  signal?: AbortSignal,
): Promise<SearchResult<Request>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const cancel = search(request, (found, done) => done && resolve(found), reject);
    signal?.addEventListener("abort", cancel);
  });
}
