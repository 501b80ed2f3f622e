/** Switches between the studies of a set, and adds, reorders and removes them. */

import type { JSX } from "preact";
import { useLabels } from "../../../ui/messages";
import { StillBoard } from "../../../ui/still-board";
import { ToolButton } from "../tool-button";
import type { ToolProps } from "./tool-props";

export function SetTool({ mode: { editor }, run, texts: { set } }: ToolProps): JSX.Element {
  const labels = useLabels();
  const { trees, index } = editor;
  return (
    <>
      <div class="editor-buttons">
        <ToolButton icon="newGame" label={labels.add} onClick={() => run(() => editor.addStudy())} />
        <ToolButton
          icon="up"
          label={labels.moveUp}
          disabled={index === 0}
          onClick={() => run(() => editor.moveStudy(index - 1))}
        />
        <ToolButton
          icon="down"
          label={labels.moveDown}
          disabled={index === trees.length - 1}
          onClick={() => run(() => editor.moveStudy(index + 1))}
        />
        <ToolButton
          icon="remove"
          label={labels.remove}
          disabled={trees.length === 1}
          onClick={() => run(() => editor.removeStudy(), { type: "study-removed" })}
        />
      </div>
      {trees.length === 1 ? (
        <p class="note">{set.about}</p>
      ) : (
        <ol class="list editor-set" aria-label={set.label}>
          {trees.map(({ study, position }, i) => (
            <li key={i}>
              <button
                type="button"
                aria-current={i === index || undefined}
                onClick={() => run(() => editor.showStudy(i))}
              >
                <StillBoard position={position} />
                <span>{`${i + 1}. ${study.tags.Event || labels.untitledStudy}`}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
