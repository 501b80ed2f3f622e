/** The colour to draw in, and a button to remove each arrow and circle of the place shown. */
import type { JSX } from "preact";
import type { Colour } from "../../../../engine/values";
import { arrow, ring } from "../../../../view/paint/annotations";
import { LIVE_PALETTE } from "../../../../view/paint/palette";
import { Picture } from "../../../ui/dom";
import { Icon } from "../../../ui/icon";
import { useListener } from "../../../ui/use-listener";
import { COLOURS, listDrawings } from "../drawing";
import { drawnInWords } from "../status-texts";
import type { ToolProps } from "./tool-props";

const RING_BOX = { x: -50, y: -50, width: 100, height: 100 };
const ARROW_BOX = { x: 16, y: -21, width: 60, height: 60 };

/** An arrow or a circle as the board paints it. */
function Sample({ colour, isCircle }: { colour: Colour; isCircle?: boolean }): JSX.Element {
  if (isCircle) return <Picture box={RING_BOX} shapes={ring(colour, LIVE_PALETTE)} />;
  return <Picture box={ARROW_BOX} shapes={[arrow({ x: 0, y: 0 }, { x: 92, y: 0 }, colour, LIVE_PALETTE)]} />;
}

const labelOf = ({ from, to }: { from: string; to: string }): string =>
  from === to ? from : `${from}–${to}`;

export function DrawTool({ mode, run, texts, messages }: ToolProps): JSX.Element {
  const all = listDrawings(mode.tree.notes);
  useListener(window, "keydown", ({ key }) => key === "Escape" && run(() => (mode.drawing.from = null)));
  return (
    <>
      <fieldset class="pills editor-colours" aria-label={texts.draw.colour}>
        {COLOURS.map((colour) => (
          <label class="pill" key={colour}>
            <input
              type="radio"
              name="colour"
              checked={colour === mode.drawing.colour}
              onChange={() => run(() => (mode.drawing.colour = colour))}
            />
            <Sample colour={colour} />
            {messages.study.colours[colour]}
          </label>
        ))}
      </fieldset>
      <div class="editor-drawn">
        {all.length === 0 && <p class="note">{texts.draw.none}</p>}
        {all.map((drawn) => (
          <button
            key={Object.values(drawn).join()}
            type="button"
            aria-label={`${labelOf(drawn)}. ${texts.draw.erase(drawnInWords(drawn, messages))}`}
            onClick={() => run(() => mode.toggleDrawn(drawn))}
          >
            <Sample colour={drawn.colour} isCircle={drawn.from === drawn.to} />
            {labelOf(drawn)}
            <Icon name="close" />
          </button>
        ))}
      </div>
    </>
  );
}
