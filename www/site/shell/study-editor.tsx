/** The editor, joined to the ways in which a study goes out. */
import type { JSX } from "preact";
import type { GameTree } from "../../engine/values";
import { EditorPage } from "../editor/editor-page";
import { StudyOutlets } from "../ui/share/study-share";

export function StudyEditor(): JSX.Element {
  return (
    <EditorPage outlets={(text: string, shown?: GameTree) => <StudyOutlets text={text} shown={shown} />} />
  );
}
