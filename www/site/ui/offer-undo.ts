import { LABELS } from "./messages";
import type { Site } from "./site";

/** Says that `name` has been removed, with a button that calls `undo`. */
export function offerUndo({ notices }: Site, name: string, undo: () => void): void {
  notices.show({
    text: (language) => LABELS(language).removed(name),
    action: { label: (language) => LABELS(language).restore, run: undo },
  });
}
