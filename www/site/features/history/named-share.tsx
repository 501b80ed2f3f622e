/** Sharing a game whose players have names. They are often children's, so they go out only by choice. */
import type { JSX } from "preact";
import type { Player } from "../../../engine/values";
import type { Entry } from "../../model/games/games";
import { Dialog } from "../../ui/dialog";
import { SHARE_TITLE } from "../../ui/messages";
import { StudyShare } from "../../ui/share/study-share";
import { useSite, useTranslation } from "../../ui/site";
import { studyTextOf } from "./game-study";
import { HISTORY_MESSAGES } from "./messages";

interface NamedGame {
  entry: Entry;
  names: Record<Player, string>;
}

/** The name of the dialog that asks. */
export const SHARE_CHOICE = "choice";

/** Shows whichever of its dialogs the address asks for. */
export function NamedShare(game: NamedGame): JSX.Element | null {
  const { router } = useSite();
  const [texts, title] = [useTranslation(HISTORY_MESSAGES), useTranslation(SHARE_TITLE)];
  if (router.dialog === "study") return <StudyShare text={studyTextOf(game.entry, game.names)} />;
  if (router.dialog !== SHARE_CHOICE) return null;
  const choice = (dialog: string, label: string, note: string): JSX.Element => (
    <button type="button" class="card row" onClick={() => router.switchDialog(dialog)}>
      <span class="grow">
        <b>{label}</b> <span class="note">{note}</span>
      </span>
    </button>
  );
  return (
    <Dialog title={title}>
      {choice("study", texts.withNames, Object.values(game.names).filter(Boolean).join(" – "))}
      {choice("game", texts.withoutNames, texts.movesOnly)}
    </Dialog>
  );
}
