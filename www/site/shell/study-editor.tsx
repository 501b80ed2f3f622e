/** The editor, joined to the ways in which a study goes out. */
import type { JSX } from "preact";
import { EditorPage } from "../editor/editor-page";
import { StudyOutlets } from "../ui/share/study-share";

export function StudyEditor(): JSX.Element {
  return <EditorPage outlets={(text) => <StudyOutlets text={text} />} />;
}
