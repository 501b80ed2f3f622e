/** A button for each of this device's players, and for the guest. */

import type { JSX } from "preact";
import { GUEST } from "../../model/people/players";
import { useSite, useTranslation } from "../site";
import { NAME_MESSAGES } from "./messages";

export function PlayerButtons({ onPlayer }: { onPlayer(id: string): void }): JSX.Element {
  const { players, player } = useSite().store;
  const { guest } = useTranslation(NAME_MESSAGES);
  return (
    <div class="name-buttons">
      {[...players.list(player), { id: GUEST, label: guest }].map(({ id, label }) => (
        <button
          key={id}
          type="button"
          aria-current={id === player || undefined}
          class={id === player ? "primary" : undefined}
          onClick={() => onPlayer(id)}
        >
          <bdi>{label}</bdi>
        </button>
      ))}
    </div>
  );
}
