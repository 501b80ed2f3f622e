import { DeskLinks } from "../../model/classroom/desk-links";
import { removeWithUndo } from "../remove-with-undo";
import { useSite } from "../site";
import { useRequest } from "./use-request";

/** As `removeWithUndo`, for a class or a tournament, which its undo also puts back on the server. */
export function useHostedRemoval(id: string): (name: string, remove: () => void) => void {
  const [site, [run]] = [useSite(), useRequest()];
  return (name, remove) => {
    const undo = DeskLinks.of(site.store).undoOf(id);
    removeWithUndo(site, name, remove, () => run(undo));
  };
}
