/** What a mode has to say, as data. `view/wording.ts` puts it into the player's language. */
import type { Cell, Explanation, Lines, Moment, Move, Player, RatedMove, Snapshot } from "../engine/values";
import type { LotWinner, Who } from "../messages/messages";

type Outcome = RatedMove["result"];

/** Whether the player could have seen a win, a stronger player could, or nobody. */
export type Sight = "clear" | "hard" | "deep";

export type Message =
  | { type: "turn" | "wins" | "leads"; who: Who }
  | { type: "played"; who: Who; move: Move }
  | { type: "cannot-play"; who: Who; position: Snapshot }
  | { type: "lot"; winner: LotWinner }
  | { type: "link-seat"; seat: Player }
  | { type: "link-unsent" | "link-invite" | "link-awaited" }
  | { type: "choose-first" | "game-over" | "wait" | "use-buttons" | "explore" }
  | {
      type: "choose-target" | "choose-first-target" | "no-target" | "is-origin" | "occupied" | "filled";
      cell: Cell;
    }
  | { type: "not-in-line"; from: Cell; to: Cell }
  | { type: "no-tile-left"; cell: Cell; lines: Lines }
  | { type: "hint-pending" }
  | { type: "hint-result"; result: Outcome; plies: number | null }
  | { type: "hint-lines"; lines: Lines }
  | { type: "hint-move"; result: Outcome; move: Move }
  | { type: "analysis-pending" | "analysis-key" }
  | { type: "analysis-tally"; wins: number; losses: number; unknown: number }
  | { type: "puzzle-find" | "puzzle-checking" | "puzzle-good" | "puzzle-unjudged" | "puzzle-solved" }
  | { type: "puzzle-where" }
  | { type: "answer-given"; move: Move }
  | { type: "answer-open" }
  | { type: "answer-date"; date: string }
  | { type: "set-score"; solved: number; total: number }
  | { type: "set-cost"; mistakes: number; hints: number }
  | { type: "solution" | "solution-watch" | "solution-copied" }
  | { type: "puzzle-task" | "puzzle-go-on" | "puzzle-refuted"; plies: number | null }
  | { type: "puzzle-loses"; move: Move }
  | { type: "replay-tile"; tile: number; total: number }
  | { type: "variation" }
  | { type: "glyph"; glyph: string }
  | { type: "mistake-title"; sight: Sight }
  | { type: "moment-title"; kind: Moment["kind"] }
  /** `who` placed the tile, and it is told `to` one of the players. */
  | { type: "moment"; moment: Moment; who: Who; to: Who; played: Move }
  | { type: "mistake"; sight: Sight; who: Who; played: Move; better: Move; plies: number | null }
  | { type: "line-move"; who: Who; move: Move }
  | { type: "why" | "why-choose" | "why-working" | "why-try" | "why-done" }
  | { type: "why-wins" | "why-loses"; move: Move }
  | { type: "why-tried" | "why-seen"; count: number; total: number }
  | { type: "reasons"; explanation: Explanation; who: Record<Player, Who> }
  /** A text of whoever opened the mode, such as a lesson's. */
  | { type: "host"; key: string };

export interface Status {
  headline: Message;
  detail: Message[];
  /** Whose tile stands beside the headline. */
  player: Player | null;
  tone: "plain" | "waiting" | "cheer" | "praise" | "warning";
}
