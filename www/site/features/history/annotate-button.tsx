/** Opens a game in the editor, as a study with its names and date. */

import type { JSX } from "preact";
import type { Player } from "../../../engine/values";
import type { Entry } from "../../model/games/games";
import { checksum } from "../../store/checksum";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { useSite } from "../../ui/site";
import { studyTextOf } from "./game-study";

export function AnnotateButton({
  entry,
  names,
}: {
  entry: Entry;
  names: Record<Player, string>;
}): JSX.Element {
  const { store, router } = useSite();
  const open = (): void => {
    const text = studyTextOf(entry, names);
    // The same game with the same names finds the study that it began, with the notes written since.
    const id = `game${checksum(text)}`;
    if (!store.studies.get(id)) store.studies.save(id, text);
    router.go({ page: "editor", id });
  };
  return (
    <button type="button" class="quiet" onClick={open}>
      <Icon name="edit" />
      {useLabels().writeNotes}
    </button>
  );
}
