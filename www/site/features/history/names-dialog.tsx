/** Gives names to the people of one game. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Player } from "../../../engine/values";
import { visitorSeat } from "../../../play/game-state";
import { type Entry, gameIdOf, MAX_GAME_NAME_LENGTH } from "../../model/games/games";
import { fixedName, ownSide, SIDES } from "../../model/games/participants";
import { tidyName } from "../../model/people/names";
import { Dialog } from "../../ui/dialog";
import { Choices } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { HISTORY_MESSAGES } from "./messages";

/** The dialog's name goes on with the entry's id. */
const DIALOG_PREFIX = "names-";

function NamesForm({ entry }: { entry: Entry }): JSX.Element {
  const { store, router } = useSite();
  const [texts, messages] = [useTranslation(HISTORY_MESSAGES), useMessages()];
  const gameId = gameIdOf(entry.id);
  const [typed, setTyped] = useState(() => store.games.names(gameId));
  const [own, setOwn] = useState(() => ownSide(entry, store));
  const suggestions = useId();
  const hasSeat = visitorSeat(entry) !== null;
  const save = (event: Event): void => {
    event.preventDefault();
    const [first, second] = [tidyName(typed.first ?? ""), tidyName(typed.second ?? "")];
    store.games.setNames(gameId, { first, second, own: hasSeat ? undefined : own });
    router.closeDialog();
  };
  const field = (side: Player): JSX.Element => {
    const fixed = fixedName(side, own, store);
    return (
      <label key={side}>
        <b>{side === own ? texts.yourSide(messages.names[side]) : messages.names[side]}</b>
        <input
          type="text"
          value={fixed ?? typed[side] ?? ""}
          disabled={fixed !== null}
          maxLength={MAX_GAME_NAME_LENGTH}
          autocomplete="off"
          list={suggestions}
          onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
        />
      </label>
    );
  };
  return (
    <form class="names" onSubmit={save}>
      {!hasSeat && (
        <Choices
          label={texts.whichSide}
          options={[
            ...SIDES.map((side): [string, string] => [side, messages.names[side]]),
            ["", texts.neither],
          ]}
          value={own ?? ""}
          onChange={(chosen) => setOwn(SIDES.find((side) => side === chosen) ?? null)}
        />
      )}
      {SIDES.filter((side) => entry.players[side].kind !== "computer").map(field)}
      <datalist id={suggestions}>
        {store.players.list().map(({ id, name }) => id !== store.player && <option key={id} value={name} />)}
      </datalist>
      <button type="submit" class="primary">
        {useLabels().save}
      </button>
    </form>
  );
}

/** Shows the dialog while the address asks for it. */
export function NamesDialog(): JSX.Element | null {
  const { router, store } = useSite();
  const texts = useTranslation(HISTORY_MESSAGES);
  const { dialog } = router;
  const entry = dialog.startsWith(DIALOG_PREFIX) ? store.games.get(dialog.slice(DIALOG_PREFIX.length)) : null;
  return (
    entry && (
      <Dialog title={texts.whoPlayed}>
        <NamesForm key={entry.id} entry={entry} />
      </Dialog>
    )
  );
}

/** With `game`, which tells it from the other games of a list, it is an icon alone. */
export function NamesButton({ entry, game }: { entry: Entry; game?: string }): JSX.Element {
  const { router } = useSite();
  const { names } = useTranslation(HISTORY_MESSAGES);
  return (
    <button
      type="button"
      class="quiet"
      aria-label={game && `${names}: ${game}`}
      title={game && names}
      onClick={() => router.openDialog(DIALOG_PREFIX + entry.id)}
    >
      <Icon name="person" />
      {!game && names}
    </button>
  );
}
