/** Sending one's move of a game by link. It counts as sent once the link is copied or shared, or the player says so. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameState, markSent } from "../../../play/game-state";
import { paramsOfGame } from "../../model/links/game-links";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { PLAY_MESSAGES } from "./messages";

export function SendDialog({
  game,
  title,
  onSent,
}: {
  game: GameState;
  title: string;
  onSent(): void;
}): JSX.Element {
  const { router } = useSite();
  const texts = useTranslation(PLAY_MESSAGES);
  const [route] = useState(() => paramsOfGame(markSent(game)));
  const confirm = (): void => {
    onSent();
    router.closeDialog();
  };
  return (
    <Dialog title={title}>
      <LinkSharing route={route} purpose="playing" onSent={onSent} />
      <button type="button" onClick={confirm}>
        <Icon name="done" />
        {texts.sent}
      </button>
    </Dialog>
  );
}
