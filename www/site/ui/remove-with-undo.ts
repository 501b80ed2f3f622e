import { undoable } from "../store/undo";
import { LABELS } from "./messages";
import type { Site } from "./site";

/** Calls `remove`, which may leave the page, and then says that `name` has been removed, with a button that undoes it. */
export function removeWithUndo(site: Site, name: string, remove: () => void, onUndo?: () => void): void {
  const { undo, canUndo } = undoable(site.store.database, remove);
  const run = (): void => {
    undo();
    onUndo?.();
  };
  site.router.whenIdle(() =>
    site.notices.show({
      text: (language) => LABELS(language).removed(name),
      action: { label: (language) => LABELS(language).restore, run },
      takesFocus: true,
      holds: canUndo,
    }),
  );
}
