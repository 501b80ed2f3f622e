/** The player's live games that go on. Those that have ended meanwhile go into the history. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readPosition } from "../../../engine/positions";
import { opponentOf } from "../../../engine/values";
import { toFragment } from "../../model/links/routes";
import type { LiveGame } from "../../model/server/live-game";
import { Seats, seatName } from "../../model/server/seats";
import { LinkCard } from "../../ui/link-card";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { LIVE_MESSAGES } from "./messages";

export function UnfinishedGames(): JSX.Element | null {
  const seats = new Seats(useSite().store);
  const [texts, { names, turn }] = [useTranslation(LIVE_MESSAGES).lobby, useMessages()];
  const [games, setGames] = useState<Record<string, LiveGame>>({});
  const codes = seats.unfinished().filter((code) => !seats.get(code)?.event);
  useLayoutEffect(() => {
    // Without the server, the games are listed by their codes.
    for (const code of codes)
      seats.refresh(code).then(
        (game) => setGames((known) => ({ ...known, [code]: game })),
        () => {},
      );
  }, [codes.join()]);
  if (codes.length === 0) return null;
  const describe = (code: string): [title: string, description: string] => {
    const [game, side] = [games[code], seats.get(code)?.side];
    if (!game || !side) return [code, ""];
    if (game.open.length > 0) return [code, texts.waiting];
    const isOwnTurn = readPosition(game.record).toMove === side;
    return [
      seatName(game, opponentOf(side)) || names.rival,
      `${code} · ${isOwnTurn ? turn.you : turn.rival}`,
    ];
  };
  return (
    <section>
      <h2>{texts.unfinished}</h2>
      <ul class="list">
        {codes.map((code) => {
          const [title, description] = describe(code);
          return (
            <LinkCard
              key={code}
              href={toFragment({ live: code })}
              icon="live"
              title={title}
              description={description}
            />
          );
        })}
      </ul>
    </section>
  );
}
