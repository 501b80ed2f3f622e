/** One table of a round. A tap on a name makes that player the winner, and a second tap clears the result. */

import type { JSX } from "preact";
import type { Player } from "../../../engine/values";
import { tableIdOf } from "../../model/tournaments/live-round";
import type { Seating, TableGame } from "../../model/tournaments/tables";
import { Icon } from "../../ui/icon";
import { IconButton } from "../../ui/icon-button";
import { useTranslation } from "../../ui/site";
import { type DeskProps, useDeskAction } from "./desk-props";
import { DESK_MESSAGES } from "./messages";

export function TableRow({
  desk,
  state,
  link,
  seat,
  onOptions,
}: DeskProps & { seat: Seating; onOptions(): void }): JSX.Element {
  const { names, bestOf } = state;
  const [{ rounds: texts, live }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const { table, pairing, games } = seat;
  const label = table ? texts.table(table) : texts.bye;
  const playerButton = (game: TableGame, side: Player): JSX.Element => {
    const player = game.players[side];
    const isForfeit = !game.isOpen && game.winner === null;
    const hasWon = (isForfeit ? pairing.winner : game.winner) === player;
    const note = isForfeit && !hasWon ? texts.absent : side === "first" && texts.starts;
    const choose = (): void => {
      const played = link?.view.peek()?.games[tableIdOf(state, game.key)];
      const isRunning = game.isOpen && played && !played.end && played.open.length === 0;
      if (!isRunning || confirm(live.confirmEnd(names[player] ?? "")))
        attempt(() => desk.setWinner(game.key, hasWon ? null : side));
    };
    return (
      <button type="button" aria-pressed={hasWon} onClick={choose}>
        <span class="grow">
          <bdi>{names[player]}</bdi> {note && <small>{note}</small>}
        </span>
        {hasWon && <Icon name="done" />}
      </button>
    );
  };
  return (
    <li data-open={pairing.result === null || undefined}>
      <b class="table-number" aria-hidden="true">
        {table}
      </b>
      <div>
        {games.map((game) => (
          <fieldset key={game.key} aria-label={bestOf > 1 ? `${label}, ${texts.game(game.game + 1)}` : label}>
            {playerButton(game, "first")}
            {playerButton(game, "second")}
          </fieldset>
        ))}
        {!table && (
          <p class="bye">
            <bdi>{names[pairing.first]}</bdi> <small>{texts.bye}</small>
          </p>
        )}
        {pairing.isRematch && <small>{texts.rematch}</small>}
      </div>
      <IconButton
        icon="options"
        label={texts.options}
        subject={table ? label : (names[pairing.first] ?? "")}
        onClick={onOptions}
      />
    </li>
  );
}
