/**
 * Where the browser is too old, makes each board say so. The entry imports it first, since any later module may
 * throw there.
 */
import { codedError } from "../../engine/errors";
import { languageOf } from "../language";
import { TAG } from "../tag";
import { isSupported } from "./features";
import { FAILURE_MESSAGES } from "./messages";

function refuse(board: Element): void {
  const [code, message] = ["no-wasm", FAILURE_MESSAGES(languageOf(board)).tooOld];
  const ready = Promise.reject(codedError(code, message));
  ready.catch(() => {});
  Object.assign(board, { ready, textContent: message }).setAttribute("role", "alert");
  board.dispatchEvent(new CustomEvent("sinapsis-error", { bubbles: true, detail: { code, message } }));
}

function refuseNewBoards(): void {
  Array.from(document.querySelectorAll(`${TAG}:not([role=alert])`), refuse);
}

export const isTooOld = typeof document !== "undefined" && !isSupported();

if (isTooOld) {
  refuseNewBoards();
  new MutationObserver(refuseNewBoards).observe(document, { childList: true, subtree: true });
}
