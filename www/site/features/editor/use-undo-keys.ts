/** Ctrl+Z and its relatives. They work in the text fields too, so that there is one history of changes. */
import { useListener } from "../../ui/use-listener";
import type { ToolProps } from "./tools/tool-props";

export function useUndoKeys({ mode, run }: ToolProps): void {
  const take = (event: Event, direction: "undo" | "redo"): void => {
    if (event.target instanceof Element && event.target.closest("dialog")) return;
    event.preventDefault();
    run(() => mode[direction]());
  };
  useListener(window, "keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (key === "z") take(event, event.shiftKey ? "redo" : "undo");
    else if (key === "y" && event.ctrlKey) take(event, "redo");
  });
  // From the browser's menu, or a phone's own gesture.
  useListener(window, "beforeinput", (event) => {
    if (event.inputType === "historyUndo") take(event, "undo");
    else if (event.inputType === "historyRedo") take(event, "redo");
  });
}
