/** What the player is called in a live game. A guest types a name, which is kept for the next game. */

import type { JSX } from "preact";
import { MAX_NAME_LENGTH, tidyName } from "../../model/people/names";
import type { Store } from "../../model/store";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { useSite, useTranslation } from "../../ui/site";
import { LIVE_MESSAGES } from "./messages";

export function ownName({ players, player, preferences }: Store): string {
  return players.nameOf(player) ?? tidyName(preferences.liveName ?? "");
}

export function NameField(): JSX.Element | null {
  const { store } = useSite();
  const texts = useTranslation(LIVE_MESSAGES).name;
  const { yourName } = useTranslation(NAME_MESSAGES);
  if (store.players.nameOf(store.player)) return null;
  return (
    <label class="labelled">
      {yourName}
      <input
        type="text"
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        placeholder={texts.optional}
        value={store.preferences.liveName ?? ""}
        onInput={({ currentTarget }) => store.setPreferences({ liveName: currentTarget.value })}
      />
    </label>
  );
}
