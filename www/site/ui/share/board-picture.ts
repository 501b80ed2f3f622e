/** A position as a PNG, in the light theme. */
import type { Snapshot } from "../../../engine/values";
import { html } from "../../../view/markup";
import { drawShapes } from "../../../view/paint/canvas-renderer";
import { frameBox } from "../../../view/paint/geometry";
import { paintBoard } from "../../../view/paint/painter";
import { lightPalette } from "../light-palette";

const PIXELS_PER_UNIT = 2.5;

export function boardPicture(position: Snapshot, setUpTiles: number): Promise<Blob | null> {
  const { x, y, width, height } = frameBox(position);
  const canvas = html("canvas", {
    width: Math.round(width * PIXELS_PER_UNIT),
    height: Math.round(height * PIXELS_PER_UNIT),
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const palette = lightPalette();
  context.fillStyle = palette.board;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  context.translate(-x, -y);
  drawShapes(context, paintBoard(position, palette, setUpTiles));
  return new Promise((resolve) => canvas.toBlob(resolve));
}
