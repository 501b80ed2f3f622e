/** The worker's entry: it is sent the compiled engine, and then orders. */
import { initSync } from "../../pkg/sinapsis.js";
import { type Order, Queue } from "./queue";

const queue = new Queue((report) => postMessage(report));

self.onmessage = ({ data }: MessageEvent<Order | WebAssembly.Module>): void => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else queue.take(data);
};

// Some browsers cannot pass a compiled module between threads. Failing aloud moves the search at once.
self.onmessageerror = (): never => {
  throw new Error("the engine did not reach the worker");
};
