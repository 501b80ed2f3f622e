/** The parts of one feature that others show. The shell says where each is fetched from. */
import type { JSX } from "preact";
import type { Snapshot } from "../../engine/values";
import type { BoardRoute } from "../model/links/routes";

export interface SharedGame {
  game: Snapshot;
  /** The position on the board, where that is an earlier one of `game`. */
  shown?: Snapshot;
  /** The link, where the visitor has no choice of how it opens. */
  link?: BoardRoute;
  /** What the link opens as, unless the visitor chooses otherwise. */
  kind?: "play" | "replay";
  /** The aids that a link to play on hides. */
  hide?: readonly string[];
  /** The link to play on from `game` has gone out. */
  onSent?(): void;
}

export interface SharedStudy {
  text: string;
  /** What the link opens as, unless the visitor chooses otherwise. */
  kind?: "replay" | "puzzle" | "diagram";
}

export interface Parts {
  gameDialog(): Promise<{ GameDialog(props: SharedGame): JSX.Element | null }>;
  studyDialog(): Promise<{ StudyDialog(props: SharedStudy): JSX.Element | null }>;
}
