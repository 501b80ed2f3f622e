/** Switches between the studies of a set, and adds, reorders and removes them. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { StudyText } from "../../../../engine/values";
import type { Option } from "../../../../view/fields";
import { Select } from "../../../ui/fields";
import { useLabels } from "../../../ui/messages";
import { StillBoard } from "../../../ui/still-board";
import { opened } from "../study-editor";
import { ToolButton } from "../tool-button";
import type { ToolProps } from "./tool-props";

/** A large set is listed in runs of this many. */
const PAGE = 20;

function Thumbnail({ study }: { study: StudyText }): JSX.Element {
  return useMemo(() => <StillBoard position={opened(study).position} />, [study]);
}

function StudyList({ mode: { editor }, run, texts: { set } }: ToolProps): JSX.Element {
  const labels = useLabels();
  const { studies, index } = editor;
  const first = index - (index % PAGE);
  const pages = Array.from({ length: Math.ceil(studies.length / PAGE) }, (_, page): Option => {
    const start = page * PAGE;
    return [String(start), `${start + 1}–${Math.min(start + PAGE, studies.length)}`];
  });
  return (
    <>
      {pages.length > 1 && (
        <Select
          label={set.label}
          options={pages}
          value={String(first)}
          onChange={(start) => run(() => editor.showStudy(Number(start)))}
        />
      )}
      <ol class="list editor-set" aria-label={set.label}>
        {studies.slice(first, first + PAGE).map((one, i) => (
          <li key={i}>
            <button
              type="button"
              aria-current={first + i === index || undefined}
              onClick={() => run(() => editor.showStudy(first + i))}
            >
              <Thumbnail study={one} />
              <span>{`${first + i + 1}. ${one.study.tags.Event || labels.untitledStudy}`}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function SetTool(props: ToolProps): JSX.Element {
  const {
    mode: { editor },
    run,
    texts: { set },
  } = props;
  const labels = useLabels();
  const { studies, index } = editor;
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
          disabled={index === studies.length - 1}
          onClick={() => run(() => editor.moveStudy(index + 1))}
        />
        <ToolButton
          icon="remove"
          label={labels.remove}
          disabled={studies.length === 1}
          onClick={() => run(() => editor.removeStudy(), { type: "study-removed" })}
        />
      </div>
      {studies.length === 1 ? <p class="note">{set.about}</p> : <StudyList {...props} />}
    </>
  );
}
