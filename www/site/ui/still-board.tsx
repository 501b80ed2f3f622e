/** A position as a small picture, for a list or for paper. */
import type { JSX } from "preact";
import type { Snapshot } from "../../engine/values";
import { frameBox } from "../../view/paint/geometry";
import { paintBoard } from "../../view/paint/painter";
import { LIVE_PALETTE, type Palette } from "../../view/paint/palette";
import { Picture } from "./dom";

interface StillBoardProps {
  position: Snapshot;
  palette?: Palette;
  /** Its tiles are drawn as a puzzle's set-up. */
  isPuzzle?: boolean;
}

export function StillBoard({ position, palette = LIVE_PALETTE, isPuzzle }: StillBoardProps): JSX.Element {
  return (
    <Picture
      box={frameBox(position)}
      shapes={paintBoard(position, palette, isPuzzle ? position.moves.length : 0)}
    />
  );
}
