import type { Messages } from "../../../../messages/messages";
import type { EditorMode, Feedback } from "../editor-mode";
import type { EditorMessages } from "../messages";

/** What each part of the editor's screen is given. */
export interface ToolProps {
  mode: EditorMode;
  /** Makes a change and shows it, with `done` in the status line, or the reason why it was refused. */
  run(edit: () => unknown, done?: Feedback): void;
  texts: EditorMessages;
  messages: Messages;
}
