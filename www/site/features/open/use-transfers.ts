/** Takes what is dropped or pasted anywhere on the page. Text that goes into a field is left to it. */
import { useRef } from "preact/hooks";
import { useListener } from "../../ui/use-listener";
import type { Importer } from "./importer";

export function useTransfers(importer: Importer): void {
  // A link or a selection that is dragged within the page is no game.
  const isInner = useRef(false);
  const isOurs = ({ target, type }: Event, data: DataTransfer | null): data is DataTransfer => {
    const isOnField = target instanceof Element && target.matches("textarea, input[type=text]");
    return (
      data !== null && !isInner.current && (!isOnField || (type !== "paste" && data.types.includes("Files")))
    );
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    if (event.defaultPrevented || !isOurs(event, data)) return;
    event.preventDefault();
    const files = [...data.files];
    const text = data.getData("text");
    // A spreadsheet copies its cells as text and as a picture of them.
    if (text && (files.length === 0 || event.type === "paste")) importer.openText(text, "stray");
    else importer.openFiles(files);
  };
  useListener(window, "dragstart", () => (isInner.current = true));
  useListener(window, "dragend", () => (isInner.current = false));
  useListener(window, "dragover", (event) => isOurs(event, event.dataTransfer) && event.preventDefault());
  useListener(window, "drop", (event) => take(event, event.dataTransfer));
  useListener(window, "paste", (event) => take(event, event.clipboardData));
}
