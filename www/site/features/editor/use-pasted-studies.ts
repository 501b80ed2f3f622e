/** A record or a study that is pasted into the editor, outside its fields, goes into the study that is open. */
import { orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import { useListener } from "../../ui/use-listener";
import type { ToolProps } from "./tools/tool-props";

export function usePastedStudies({ mode: { editor }, run }: ToolProps): void {
  const onPaste = (event: ClipboardEvent): void => {
    if (event.target instanceof Element && event.target.matches("textarea, input[type=text]")) return;
    const trees = orNull(() =>
      treesOf(event.clipboardData?.getData("text") ?? "", editor.tree.position.rules),
    );
    if (!trees?.some(({ line }) => line.moves.length > 0 || line.isComposed)) return;
    event.preventDefault();
    run(() => editor.insert(trees));
  };
  // Before the site's own listener, which would open it as a game.
  useListener(window, "paste", onPaste, true);
}
