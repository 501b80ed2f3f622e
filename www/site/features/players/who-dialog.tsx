/** Changes who is playing, on any page. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { GUEST } from "../../model/people/players";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { SERVER_MESSAGES } from "../../ui/server/messages";
import { useSite, useTranslation } from "../../ui/site";
import { PLAYER_MESSAGES } from "./messages";

export function WhoDialog(): JSX.Element {
  const { store, game, router, liveServer } = useSite();
  const [texts, { guest }, { join }] = [
    useTranslation(PLAYER_MESSAGES),
    useTranslation(NAME_MESSAGES),
    useTranslation(SERVER_MESSAGES),
  ];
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
      <div class="name-buttons">
        {[...store.players.list(store.player), { id: GUEST, label: guest }].map(({ id, label }) => (
          <button
            key={id}
            type="button"
            aria-current={id === store.player || undefined}
            class={id === store.player ? "primary" : undefined}
            onClick={() => become(id)}
          >
            <bdi>{label}</bdi>
          </button>
        ))}
      </div>
      {liveServer.isAnswering.value && (
        <button type="button" class="quiet" onClick={() => leave(() => router.go({ page: "join" }))}>
          <Icon name="people" />
          {join.title}
        </button>
      )}
    </Dialog>
  );
}
