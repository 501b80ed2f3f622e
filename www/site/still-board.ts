/** A position as a small picture, for a list or for paper. */
import type { Snapshot } from "../engine/values";
import { frameBox } from "../view/paint/geometry";
import { paintBoard } from "../view/paint/painter";
import { LIVE_PALETTE, type Palette } from "../view/paint/palette";
import { picture } from "../view/paint/svg-renderer";

export function stillBoard(position: Snapshot, palette: Palette = LIVE_PALETTE): SVGSVGElement {
  return picture(frameBox(position), paintBoard(position, palette));
}
