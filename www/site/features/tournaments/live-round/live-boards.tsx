/** Every board of the round that is played live. Each opens its game to watch. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readPosition } from "../../../../engine/positions";
import type { Player } from "../../../../engine/values";
import { SIDES } from "../../../model/games/participants";
import { toFragment } from "../../../model/links/routes";
import type { LiveGame } from "../../../model/server/live-game";
import { liveGamesOf, tableIdOf } from "../../../model/tournaments/live-round";
import type { TableGame } from "../../../model/tournaments/tables";
import { clockText } from "../../../ui/clock-text";
import { useLabels } from "../../../ui/messages";
import { useTranslation } from "../../../ui/site";
import { StillBoard } from "../../../ui/still-board";
import { useStyles } from "../../../ui/use-styles";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES, type DeskMessages } from "../messages";
import css from "./live-boards.css?inline";
import { RoundControls } from "./live-controls";

function describeSeat(
  side: Player,
  game: LiveGame,
  texts: DeskMessages["live"] & { offline: string },
): string {
  const { end, open, players, clock } = game;
  if (end?.winner === side) return texts.won;
  if (end) return end.reason === "resigned" || end.reason === "time" ? texts[end.reason] : "";
  if (open.includes(side)) return texts.notJoined;
  if (!players[side]?.online) return texts.offline;
  return clock ? clockText(Math.ceil(clock[side] / 1000)) : "";
}

function TableBoard({
  desk,
  state,
  table,
  game,
}: DeskProps & { table: TableGame; game: LiveGame }): JSX.Element {
  const { live: texts, rounds } = useTranslation(DESK_MESSAGES);
  const { offline } = useLabels();
  const picture = useMemo(() => <StillBoard position={readPosition(game.record)} />, [game.record]);
  return (
    <li>
      <a href={toFragment({ live: game.code, watch: desk.id })} data-over={!table.isOpen || undefined}>
        <p>
          <b>{rounds.table(table.table)}</b> <small>{game.paused && !game.end && texts.paused}</small>
        </p>
        {picture}
        {SIDES.map((side) => (
          <p key={side} data-won={game.end?.winner === side || undefined}>
            {" "}
            <bdi>{state.names[table.players[side]]}</bdi>{" "}
            <small>{describeSeat(side, game, { ...texts, offline })}</small>
          </p>
        ))}
      </a>
    </li>
  );
}

export function LiveBoards(props: DeskProps): JSX.Element | null {
  useStyles(css);
  const { state, round, link } = props;
  const texts = useTranslation(DESK_MESSAGES).live;
  if (!link || state.live?.round !== round) return null;
  const [status, games] = [link.status.value, link.view.value?.games];
  return (
    <section class="live-boards" aria-label={texts.boards}>
      <p class="problem" role="status">
        {status === "offline" ? texts.noAnswer : status === "missing" && texts.gone}
      </p>
      {status !== "missing" && !state.isFinished && <RoundControls {...props} link={link} />}
      <ol>
        {liveGamesOf(state).map((table) => {
          const game = games?.[tableIdOf(state, table.key)];
          return game && <TableBoard key={table.key} {...props} table={table} game={game} />;
        })}
      </ol>
    </section>
  );
}
