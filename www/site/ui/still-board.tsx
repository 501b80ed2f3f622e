/** A position as a small picture, for a list or for paper. */

import type { JSX } from "preact";
import type { Snapshot } from "../../engine/values";
import { plainScene, type Scene } from "../../play/view-model";
import { frameBox } from "../../view/paint/geometry";
import { paintBoard } from "../../view/paint/painter";
import { LIVE_PALETTE, type Palette } from "../../view/paint/palette";
import { Picture } from "./dom";

interface StillBoardProps {
  position: Snapshot;
  palette?: Palette;
  /** Its tiles are drawn as a puzzle's set-up. */
  isPuzzle?: boolean;
  /** The author's arrows and circles. */
  notes?: Pick<Scene, "arrows" | "circles">;
}

export function StillBoard({
  position,
  palette = LIVE_PALETTE,
  isPuzzle,
  notes,
}: StillBoardProps): JSX.Element {
  const { arrows = [], circles = [] } = notes ?? {};
  const scene = {
    ...plainScene(position),
    arrows,
    circles,
    setUpTiles: isPuzzle ? position.moves.length : 0,
  };
  return <Picture box={frameBox(position)} shapes={paintBoard(scene, palette)} />;
}
