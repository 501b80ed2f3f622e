import type { Move } from "../engine/values";

export function moveName({ from, to }: Move): string {
  // The word joiners keep a move on one line.
  return `${from}\u2060–\u2060${to}`;
}
