/** Changes who is playing, on any page. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { PlayerButtons } from "../../ui/names/player-buttons";
import { SERVER_MESSAGES } from "../../ui/server/messages";
import { useSite, useTranslation } from "../../ui/site";
import { PLAYER_MESSAGES } from "./messages";

export function WhoDialog(): JSX.Element {
  const { store, game, router, liveServer } = useSite();
  const [texts, { join }] = [useTranslation(PLAYER_MESSAGES), useTranslation(SERVER_MESSAGES)];
  const leave = (action: () => void): void => {
    router.closeDialog();
    router.whenIdle(() => batch(action));
  };
  const become = (id: string): void =>
    leave(() => {
      if (id === store.player) return;
      // The last player's live game is not the next one's to watch.
      if (router.route.peek().live || router.route.peek().page === "event") router.go({});
      game.switchPlayer(id);
    });
  return (
    <Dialog title={texts.title}>
      <PlayerButtons onPlayer={become} />
      {liveServer.isAnswering.value && (
        <button type="button" class="quiet" onClick={() => leave(() => router.go({ page: "join" }))}>
          <Icon name="people" />
          {join.title}
        </button>
      )}
    </Dialog>
  );
}
