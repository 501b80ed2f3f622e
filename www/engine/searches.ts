/** The page's one line to the search queue: in a worker where it can be, else on this thread. */
import workerSource from "sinapsis:worker";
import { loadEngine } from "./module";
import { type Order, Queue, type Report } from "./queue";
import type { Advice, Appraisal, JobRequest, Move, RatedMove, Review } from "./values";

interface Answers {
  move: Move;
  analyse: RatedMove[];
  advice: Advice;
  review: Review;
  appraise: Appraisal;
}
export type Answer<Request extends JobRequest> = Answers[Request["kind"]];

interface Pending {
  request: JobRequest;
  hear: (answer: unknown, done: boolean) => void;
  fail: (reason: string) => void;
}

/** A busy worker reports several times a second, and a browser that kills one says nothing. */
const SILENT_SECONDS = 3;
/** Workers in a row that may die with no search finished before the main thread takes over. */
const MAX_DEATHS = 2;

const pending = new Map<number, Pending>();
let lastId = 0;
let worker: Worker | undefined;
let fallback: Queue | undefined;
let deaths = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let scriptUrl: string | undefined;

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
    else if (pending.delete(report.id)) search?.fail(report.failure);
    return;
  }
  if (report.done) {
    pending.delete(report.id);
    deaths = 0;
  }
  watch();
  if (report.answer !== null) search?.hear(report.answer, report.done);
}

function replaceWorker(): void {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  deaths++;
  watch();
  for (const [id, { request }] of pending) void send({ id, request });
}

function startWorker(module: WebAssembly.Module): void {
  try {
    scriptUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    worker = new Worker(scriptUrl);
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

async function send(order: Order): Promise<void> {
  const module = await loadEngine();
  if (pending.has(order.id) && !worker && !fallback) {
    if (deaths < MAX_DEATHS) startWorker(module);
    // Out of the slice, so that a listener's error is not taken for the search's.
    if (!worker) fallback = new Queue((report) => queueMicrotask(() => receive(report)));
  }
  worker?.postMessage(order);
  fallback?.take(order);
  if (watchdog === undefined || pending.size === 0) watch();
}

/**
 * Starts a search and returns what cancels it. Analyses and reviews are also heard while they fill in.
 * Nothing is heard after cancelling.
 */
export function search<Request extends JobRequest>(
  request: Request,
  hear: (answer: Answer<Request>, done: boolean) => void,
  fail: (reason: string) => void,
): () => void {
  const id = ++lastId;
  pending.set(id, { request, hear: hear as Pending["hear"], fail });
  void send({ id, request });
  return () => {
    if (pending.delete(id)) void send({ id });
  };
}
