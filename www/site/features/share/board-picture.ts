/** A board as a PNG file, in the light theme. */

import { opponentOf, type Snapshot } from "../../../engine/values";
import type { Scene } from "../../../play/view-model";
import { html } from "../../../view/markup";
import { drawShapes } from "../../../view/paint/canvas-renderer";
import { frameBox, PITCH } from "../../../view/paint/geometry";
import { paintBoard } from "../../../view/paint/painter";
import type { Palette } from "../../../view/paint/palette";
import type { Box, Shape } from "../../../view/paint/shapes";
import { tile } from "../../../view/paint/tile";
import { ALL_LINES } from "../../../view/supply";
import { download } from "../../ui/download";
import { lightPalette } from "../../ui/light-palette";

const PIXELS_PER_UNIT = 2.5;
const HAND_HEIGHT = 56;

/** The tiles that are left, in a row for each hand, from that of the player to move. A game that is over has no row. */
function paintHands({ tiles, toMove, end }: Snapshot, frame: Box, palette: Palette): Shape[] {
  const players = end ? [] : tiles.shared ? [toMove] : [toMove, opponentOf(toMove)];
  return players.map((player, row) => ({
    x: frame.x + frame.width / 2,
    y: frame.y + frame.height + (row + 0.4) * HAND_HEIGHT,
    shapes: ALL_LINES.map((lines) => ({
      x: (lines - 2) * PITCH,
      shapes: [
        { x: -20, scale: 0.5, shapes: tile({ lines, colour: tiles.shared ? "shared" : player }, palette) },
        { text: `×${tiles[player][lines - 1]}`, x: 24, y: 0, size: 22, fill: palette["muted-on-board"] },
      ],
    })),
  }));
}

export function savePicture(name: string, scene: Scene): void {
  const [frame, palette] = [frameBox(scene.position), lightPalette()];
  const hands = paintHands(scene.position, frame, palette);
  const canvas = html("canvas", {
    width: Math.round(frame.width * PIXELS_PER_UNIT),
    height: Math.round((frame.height + hands.length * HAND_HEIGHT) * PIXELS_PER_UNIT),
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = palette.board;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  context.translate(-frame.x, -frame.y);
  drawShapes(context, [...paintBoard(scene, palette), ...hands]);
  canvas.toBlob((png) => png && download(`${name}.png`, png));
}
