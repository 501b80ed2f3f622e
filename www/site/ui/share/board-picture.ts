/** A board as a PNG file, in the light theme. */
import type { Scene } from "../../../play/view-model";
import { html } from "../../../view/markup";
import { drawShapes } from "../../../view/paint/canvas-renderer";
import { frameBox } from "../../../view/paint/geometry";
import { paintCells, paintFrame } from "../../../view/paint/painter";
import { download } from "../download";
import { lightPalette } from "../light-palette";

const PIXELS_PER_UNIT = 2.5;

export function savePicture(name: string, scene: Scene): void {
  const { x, y, width, height } = frameBox(scene.position);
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
  drawShapes(context, [...paintFrame(scene.position, palette), ...paintCells(scene, palette)]);
  canvas.toBlob((png) => png && download(`${name}.png`, png));
}
