/** The worker's entry: it is sent the compiled engine, and then commands. */
import { initSync } from "../../pkg/sinapsis.js";
import { Queue, type QueueCommand } from "./queue";

const queue = new Queue((report) => postMessage(report));

self.onmessage = ({ data }: MessageEvent<QueueCommand | WebAssembly.Module>): void => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else queue.handle(data);
};

// Some browsers cannot pass a compiled module between threads. Throwing makes the page replace the worker at once.
self.onmessageerror = (): never => {
  throw new Error("the engine did not reach the worker");
};
