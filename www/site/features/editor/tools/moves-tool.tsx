/** Promotes and deletes variations, and has the game annotated. */

import type { JSX } from "preact";
import { editDelete, editPromote } from "../../../../engine/editing";
import { withNames } from "../../../../messages/names";
import { headingOf } from "../../../../play/notes";
import { createCommentary } from "../status-texts";
import { ToolButton } from "../tool-button";
import type { ToolProps } from "./tool-props";

export function MovesTool({ mode, run, texts, messages }: ToolProps): JSX.Element {
  const { editor, tile, isAnnotating } = mode;
  const { tree } = editor;
  const isEmpty = tree.study.moveCount === 0;
  const annotate = (): void =>
    isAnnotating
      ? mode.stopAnnotating()
      : mode.annotate(createCommentary(texts, withNames(messages, headingOf(tree.study)?.names)));
  return (
    <>
      <div class="editor-buttons">
        <ToolButton
          icon="up"
          label={texts.moves.promote}
          disabled={!mode.isInVariation}
          onClick={() => run(() => editor.edit(editPromote(tree)), { type: "promoted" })}
        />
        <ToolButton
          icon="remove"
          label={texts.moves.remove}
          disabled={tile === 0}
          onClick={() => run(() => editor.edit(editDelete(tree)), { type: "deleted" })}
        />
        <ToolButton
          icon={isAnnotating ? "stop" : "review"}
          label={isAnnotating ? texts.stop : texts.moves.annotate}
          disabled={isEmpty}
          onClick={() => run(annotate)}
        />
      </div>
      {isEmpty && <p class="note">{texts.moves.empty}</p>}
    </>
  );
}
