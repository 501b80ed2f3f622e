/** The comment of the place shown, and the mark of its move. */

import type { JSX } from "preact";
import { editNotes } from "../../../../engine/editing";
import { moveName } from "../../../../view/move-name";
import { useTyping } from "../use-typing";
import type { ToolProps } from "./tool-props";

const GLYPHS = ["!!", "!", "!?", "?!", "?", "??"];

export function CommentTool(props: ToolProps): JSX.Element {
  const [{ mode, run, texts, messages }, typing] = [props, useTyping(props)];
  const { editor } = mode;
  const { tree } = editor;
  const move = tree.position.moves.at(-1);
  const label = move ? texts.comment.onMove(moveName(move)) : texts.comment.onStart;
  const mark = (glyph: string): void =>
    run(() => editor.edit(editNotes(editor.tree, { glyph: glyph === tree.notes.glyph ? "" : glyph })));
  return (
    <>
      <fieldset class="editor-marks" aria-label={texts.comment.marks}>
        {GLYPHS.map((glyph) => (
          <button
            key={glyph}
            type="button"
            title={messages.study.glyphs[glyph]}
            aria-label={`${glyph} ${messages.study.glyphs[glyph]}`}
            aria-pressed={glyph === tree.notes.glyph}
            aria-disabled={!move || undefined}
            onClick={() => move && mark(glyph)}
          >
            {glyph}
          </button>
        ))}
      </fieldset>
      <textarea aria-label={label} placeholder={label} {...typing("comment")} />
    </>
  );
}
