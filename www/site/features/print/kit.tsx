/** A game to cut out: the board, its tiles at the matching size, and the rules. */

import type { JSX } from "preact";
import { emptyPosition } from "../../../engine/positions";
import type { Snapshot } from "../../../engine/values";
import type { Messages } from "../../../messages/messages";
import { plainScene } from "../../../play/view-model";
import { frameBox } from "../../../view/paint/geometry";
import { paintBoard } from "../../../view/paint/painter";
import type { Fill } from "../../../view/paint/palette";
import type { Shape } from "../../../view/paint/shapes";
import { type Tile, tile } from "../../../view/paint/tile";
import { titleOf } from "../../../view/rule-picker";
import { rulesText } from "../../../view/rules-text";
import { ALL_LINES } from "../../../view/supply";
import { Dom } from "../../ui/dom";
import { INK, inPages, Paper, PRINT_AREA, ToScale } from "../../ui/paper/paper";
import type { PrintMessages } from "./messages";

/** A tile is cut out as a square of this side, a little less than a cell's 94 units. */
const CUT = 88;
/** How far the cutting marks reach past the tiles. */
const MARK = 10;
/** In millimetres to a unit: larger cells than 40 mm only waste paper. */
const MAX_SCALE = 0.4;

function tilesOf({ tiles, start }: Snapshot): Tile[] {
  const colours: Fill[] = tiles.shared ? ["shared"] : ["first", "second"];
  return colours.flatMap((colour) =>
    ALL_LINES.flatMap((lines) => Array<Tile>(start[lines - 1] ?? 0).fill({ lines, colour, flat: true })),
  );
}

function cuttingSheet(tiles: Tile[], columns: number, scale: number): JSX.Element {
  const rows = Math.ceil(tiles.length / columns);
  const [width, height] = [columns * CUT, rows * CUT];
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count + 1 }, (_, i) => line(i * CUT)).join("");
  const cuts = lines(columns, (x) => `M${x} 0V${height}`) + lines(rows, (y) => `M0 ${y}H${width}`);
  const marks =
    lines(columns, (x) => `M${x} -2V${-MARK}M${x} ${height + 2}V${height + MARK}`) +
    lines(rows, (y) => `M-2 ${y}H${-MARK}M${width + 2} ${y}H${width + MARK}`);
  const shapes: Shape[] = [
    { path: cuts, stroke: "#777", width: 0.5, dash: [3, 3] },
    { path: marks, stroke: "#000", width: 0.8 },
    ...tiles.map((one, i) => ({
      x: ((i % columns) + 0.5) * CUT,
      y: (Math.floor(i / columns) + 0.5) * CUT,
      scale: 0.88,
      shapes: tile(one, INK),
    })),
  ];
  return (
    <ToScale
      box={{ x: -MARK, y: -MARK, width: width + 2 * MARK, height: height + 2 * MARK }}
      shapes={shapes}
      scale={scale}
    />
  );
}

export function kitSheets(rules: string, texts: PrintMessages, messages: Messages): JSX.Element[] {
  const position = emptyPosition(rules);
  const title = titleOf(position.rules);
  const box = frameBox(position);
  // One unit more on each side holds the frame's own line.
  const outer = { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 };
  const scale = Math.min(MAX_SCALE, PRINT_AREA.width / outer.width, PRINT_AREA.height / outer.height);
  const [columns = 1, rows = 1] = [PRINT_AREA.width, PRINT_AREA.height].map((length) =>
    Math.floor((length / scale - 2 * MARK) / CUT),
  );
  return [
    <Paper key="board" title={title} note={texts.board}>
      <ToScale box={outer} shapes={paintBoard(plainScene(position), INK)} scale={scale} />
    </Paper>,
    ...inPages(tilesOf(position), columns * rows).map((tiles, page) => (
      <Paper key={page} title={title} note={texts.cut}>
        {cuttingSheet(tiles, columns, scale)}
      </Paper>
    )),
    <Paper key="rules" title={title} note={messages.rules.title}>
      <div class="rules-page">
        <p>{texts.setUp}</p>
        <Dom build={() => rulesText(position, messages, INK)} version={rules + messages.rules.title} />
      </div>
    </Paper>,
  ];
}
