/** Compiles the engine once for the whole page. */
import init from "../../pkg/sinapsis.js";
import address from "../../pkg/sinapsis_bg.wasm.gz?inline";
import { type CodedError, codedError } from "./errors";
import { compileModule } from "./unpack";

let loading: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const module = await compileModule(address);
    await init({ module_or_path: module });
    return module;
  } catch (cause) {
    if ((cause as CodedError).code === "not-loaded") throw cause;
    const advice = "allow 'wasm-unsafe-eval' in the script-src of the page's Content-Security-Policy";
    throw codedError("no-wasm", `WebAssembly is blocked: ${advice}`, { cause });
  }
}

/** Nothing else in this folder may be called until this has resolved. It rejects with `no-wasm`, or on the site `not-loaded`. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}
