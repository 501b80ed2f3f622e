/** Line icons on a grid of 24. */
import type { Action } from "../play/view-model";
import { svg } from "./markup";

const UNDO = "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const AGAIN = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13";
const CLOSE = "M6 6l12 12M18 6 6 18";
const EYE = "M2 12q3.5-7 10-7t10 7q-3.5 7-10 7T2 12M15 12a3 3 0 1 0 0 .01";
const FORWARD = "M13 5l7 7-7 7M20 12H4";
const TO_END = "M6 5l7 7-7 7M18 5v14";

export const ICONS: Record<Action | "help" | "close" | "more", string> = {
  undo: UNDO,
  takeBack: UNDO,
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 4.5 3.5 8",
  analysis: EYE,
  newGame: "M12 5v14M5 12h14",
  playAgain: AGAIN,
  previousGame: UNDO,
  restart: AGAIN,
  tryAgain: AGAIN,
  review: "M17 10.5a6.5 6.5 0 1 0 0 .01M15.5 15.5 21 21",
  solution: "M12 15.5a4.5 4.5 0 1 0 0 .01M11 12l9-9M17 6l3 3",
  showWhy: "M7.5 8.5a4.5 4.5 0 1 1 6.8 3.9Q12 13.6 12 16M12 20v.1",
  betterMove: "M4 13l5 5L20 6",
  playedMove: CLOSE,
  otherMove: EYE,
  nextDefence: FORWARD,
  nextPuzzle: FORWARD,
  skip: TO_END,
  openChapter: "M12 6Q8 3.5 3 5v13q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v13",
  toGame: UNDO,
  autoplay: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  back: "M11 5l-7 7 7 7M4 12h16",
  toStart: "M18 5l-7 7 7 7M6 5v14",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  toEnd: TO_END,
  help: "M22 12a10 10 0 1 0 0 .01M9 9.5a3 3 0 1 1 4.5 2.5q-1.5.7-1.5 2M12 17.2v.1",
  close: CLOSE,
  more: "M7 10l5 5 5-5",
};

export function icon(path: string): SVGSVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}
