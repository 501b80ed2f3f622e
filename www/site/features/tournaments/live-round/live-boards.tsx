/** Every board of the round that is played live. Each opens its game to watch. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { emptyPosition, readPosition } from "../../../../engine/positions";
import type { Player } from "../../../../engine/values";
import { SIDES } from "../../../model/games/participants";
import { toFragment } from "../../../model/links/routes";
import { nearAddress } from "../../../model/links/site-address";
import type { LiveGame } from "../../../model/live-games";
import { clockText } from "../../../ui/clock-text";
import { addressesOf } from "../../../ui/links";
import { useLabels } from "../../../ui/messages";
import { useSite, useTranslation } from "../../../ui/site";
import { StillBoard } from "../../../ui/still-board";
import { useStyles } from "../../../ui/use-styles";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES, type DeskMessages } from "../messages";
import { seatingOf, type TableGame } from "../tables";
import css from "./live-boards.css?inline";

/** The address that players type, without what a browser adds by itself. */
export function useTypedAddress(): string {
  return nearAddress(addressesOf(useSite())).replace(/^http:\/\/|\/$/g, "");
}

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
  state,
  live,
  table,
  code,
}: DeskProps & { table: TableGame; code: string }): JSX.Element {
  const { live: texts, rounds } = useTranslation(DESK_MESSAGES);
  const { offline } = useLabels();
  const game = live.games[code];
  const picture = useMemo(
    () => <StillBoard position={game ? readPosition(game.record) : emptyPosition(state.rules)} />,
    [game?.record, state.rules],
  );
  return (
    <li>
      <a href={toFragment({ live: code, watch: "1" })} data-over={!table.isOpen || undefined}>
        <p>
          <b>{rounds.table(table.table)}</b> <span class="game-code">{code}</span>
        </p>
        {game === null ? <small class="gone">{texts.gone}</small> : picture}
        {SIDES.map((side) => (
          <p key={side} data-won={game?.end?.winner === side || undefined}>
            {" "}
            <bdi>{state.names[table.players[side]]}</bdi>{" "}
            <small>{game && describeSeat(side, game, { ...texts, offline })}</small>
          </p>
        ))}
      </a>
    </li>
  );
}

export function LiveBoards(props: DeskProps): JSX.Element | null {
  useStyles(css);
  const { state, round, live } = props;
  const [texts, address] = [useTranslation(DESK_MESSAGES).live, useTypedAddress()];
  if (!useSite().liveServer.isExpected || state.live?.round !== round) return null;
  const tables = seatingOf(state, round).flatMap(({ games }) => games.slice(-1));
  return (
    <section class="live-boards" aria-label={texts.boards}>
      <p class={live.isConnected ? "note" : "problem"} aria-live="polite">
        {live.isConnected ? texts.where(address) : texts.noAnswer}
      </p>
      <ol>
        {tables.map((table) => {
          const code = state.games[table.key]?.code;
          return code && <TableBoard key={table.key} {...props} table={table} code={code} />;
        })}
      </ol>
    </section>
  );
}
