/** The page of a live game's code: an invitation, a seat to take, or the board. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { opponentOf } from "../../../engine/values";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { CodeForm } from "./code-form";
import { Connection } from "./connection";
import { InvitationPage } from "./invitation-page";
import { JoinPage } from "./join-page";
import css from "./live.css?inline";
import { LiveBoard } from "./live-board";
import { LIVE_MESSAGES, problemText } from "./messages";
import { CODE_LENGTH, tidyCode } from "./requests";
import { Seats } from "./seats";

export function LiveGamePage(): JSX.Element {
  useStyles(css);
  const { store, router, liveServer } = useSite();
  const [texts, { title }] = [useTranslation(LIVE_MESSAGES), useTranslation(LIVE_ENTRY)];
  const { live = "", watch } = useMemo(() => router.route.peek(), [router]);
  const [code, seats] = [tidyCode(live), useMemo(() => new Seats(store), [store])];
  const connection = useMemo(() => new Connection(code, () => seats.get(code)?.token), [code, seats]);
  const cannotAsk = !liveServer.isExpected
    ? "no-server"
    : code.length !== CODE_LENGTH
      ? "unknown-game"
      : null;
  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (!cannotAsk) connection.start(leaving.signal);
    return () => leaving.abort();
  }, [connection, cannotAsk]);

  const [game, failure, side] = [
    connection.game.value,
    cannotAsk ?? connection.failure.value,
    seats.get(code)?.side,
  ];
  useLayoutEffect(() => void (game && seats.follow(game)), [game, seats]);
  if (!game || failure === "unknown-game") {
    return (
      <Page title={title} section="play">
        <p class={failure ? "problem" : "note"} role="status">
          {failure ? problemText(texts, failure) : texts.status.connecting}
        </p>
        {failure === "unknown-game" && <CodeForm initial={code} />}
      </Page>
    );
  }
  if (!game.end && side && !game.players[opponentOf(side)])
    return <InvitationPage connection={connection} game={game} />;
  if (!game.end && !side && !watch && game.open.length > 0)
    return <JoinPage connection={connection} game={game} />;
  return <LiveBoard key={side} connection={connection} game={game} seat={side ?? null} />;
}
