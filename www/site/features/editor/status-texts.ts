/** Words what the editor has to say in the board's status line, and what Annotate writes. */

import type { CodedError } from "../../../engine/errors";
import { describeError } from "../../../messages/errors";
import type { Messages } from "../../../messages/messages";
import { moveName } from "../../../view/move-name";
import { reasonsInWords } from "../../../view/reasons";
import type { Commentary } from "./annotation";
import type { Drawn } from "./drawing";
import type { EditorMode, Feedback } from "./editor-mode";
import type { EditorMessages } from "./messages";
import type { Check } from "./setup-editor";

/** More winning moves than this are counted and not named. */
const MAX_NAMED_MOVES = 3;

export function drawnInWords({ from, to, colour }: Drawn, { study }: Messages): string {
  const name = study.colours[colour];
  return from === to ? study.circle(name, from) : study.arrow(name, from, to);
}

function refusalInWords(error: CodedError, texts: EditorMessages, messages: Messages): string {
  if (error.code === "too-long") return texts.tooLong;
  return texts.refusals[error.reason ?? ""] ?? describeError(error, messages);
}

function feedbackInWords(feedback: Feedback, texts: EditorMessages, messages: Messages): string {
  switch (feedback.type) {
    case "refused":
      return refusalInWords(feedback.error, texts, messages);
    case "drawn":
      return `${drawnInWords(feedback.drawn, messages)} ${texts.draw.again}`;
    case "erased":
      return texts.draw.erased(drawnInWords(feedback.drawn, messages));
    case "annotated": {
      const { slips: mistakes, leaders } = feedback.review;
      if (feedback.isChanged) return texts.moves.annotated(mistakes.length);
      if (mistakes.length > 0) return texts.moves.nothingNew;
      return leaders.includes(null) ? texts.moves.unproven : messages.review.flawless;
    }
    default:
      return texts.feedback[feedback.type];
  }
}

function verdictInWords(
  check: Check | null,
  { setup }: EditorMessages,
  messages: Messages,
): [string, string] {
  if (!check) return [messages.puzzle.checking, ""];
  const { result, plies, winning, unique, noWinWithin, openMoves } = check.appraisal;
  if (result === "unknown") {
    const known = noWinWithin > 0 ? setup.noShortWin(noWinWithin) : "";
    if (check.state === "running")
      return [messages.puzzle.checking, `${known} ${setup.openMoves(openMoves)}`];
    return [setup.unknown, `${known} ${check.state === "done" ? setup.tooDeep : ""}`];
  }
  if (result === "loss") return [setup.wins(messages.names.second, plies), setup.noWinningMove];
  const [first = "", ...others] = winning.map(moveName);
  const named =
    winning.length > MAX_NAMED_MOVES ? setup.manyMoves : setup.someMoves([first, ...others].join(", "));
  const detail = unique === false ? named : unique ? setup.onlyMove(first) : setup.maybeOnlyMove(first);
  return [setup.wins(messages.names.first, plies), detail];
}

/** The words for the mode's `host` messages. */
export function statusTexts(
  mode: EditorMode,
  texts: EditorMessages,
  messages: Messages,
): Record<string, string> {
  const { feedback, tool, drawing, setupEditor, finder } = mode;
  const said = feedback ? feedbackInWords(feedback, texts, messages) : "";
  if (tool === "draw") {
    const prompt = drawing.from ? texts.draw.second(drawing.from) : texts.draw.first;
    return { detail: said || prompt };
  }
  if (tool !== "setup") return { detail: said || messages.review.working };
  if (finder.isSearching) return { headline: texts.find.searching, detail: "" };
  const [headline, verdict] = verdictInWords(setupEditor.checkOf(mode.position), texts, messages);
  const dropped = setupEditor.droppedMoves > 0 ? texts.setup.dropped(setupEditor.droppedMoves) : "";
  return { headline, detail: said || `${verdict} ${dropped}`.trim() };
}

export function createCommentary(texts: EditorMessages, messages: Messages): Commentary {
  return ({ role, move: { from, to }, explanation }) => {
    const reasons = reasonsInWords(explanation, { first: "first", second: "second" }, messages);
    return `${(role === "mistake" ? texts.moves.loses : texts.moves.wins)(`${from}–${to}`)} ${reasons}`.trim();
  };
}
