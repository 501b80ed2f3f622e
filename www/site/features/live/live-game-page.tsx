/** The page of a live game's code: an invitation, a seat to take, or the board. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { opponentOf } from "../../../engine/values";
import { keyOfHosted } from "../../model/classroom/keys";
import { GAME_CODE_LENGTH, tidyCode } from "../../model/server/codes";
import { Seats } from "../../model/server/seats";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { Redirect } from "../../ui/redirect";
import { CodeForm } from "../../ui/server/code-form";
import { problemText } from "../../ui/server/messages";
import { useRequest } from "../../ui/server/use-request";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { InvitationPage } from "./invitation-page";
import css from "./live.css?inline";
import { LiveBoard } from "./live-board";
import { LIVE_MESSAGES } from "./messages";
import { finishJoin } from "./requests";
import { SeatPage } from "./seat-page";
import { useConnection } from "./use-connection";

export function LiveGamePage(): JSX.Element {
  useStyles(css);
  const { store, router, liveServer, language } = useSite();
  const [texts, { title }] = [useTranslation(LIVE_MESSAGES), useTranslation(LIVE_ENTRY)];
  // A desk watches with its tournament's id.
  const { live = "", watch = "" } = useMemo(() => router.route.peek(), [router]);
  const code = tidyCode(live);
  const cannotAsk = !liveServer.isExpected
    ? "no-server"
    : code.length !== GAME_CODE_LENGTH
      ? "unknown-game"
      : null;
  const deskKey = keyOfHosted(store.database, watch);
  const connection = useConnection(cannotAsk ? null : code, deskKey);
  const [run] = useRequest();
  useLayoutEffect(() => run(() => finishJoin(store, code)), []);

  const [game, failure] = [connection.game.value, cannotAsk ?? connection.failure.value];
  const seat = deskKey ? null : new Seats(store).get(code);
  if (seat?.event) return <Redirect to={{ page: "event", id: seat.event }} />;
  const isUnknown = !connection.isAwaited && (failure === "unknown-game" || failure === "no-key");
  if (!game || isUnknown) {
    const problem = isUnknown
      ? "unknown-game"
      : connection.isAwaited && failure === "unknown-game"
        ? null
        : failure;
    return (
      <Page title={title} section="play">
        <p class={problem ? "problem" : "note"} role="status">
          {problem
            ? problemText(language.value, problem)
            : failure
              ? texts.status.awaited
              : texts.status.connecting}
        </p>
        {isUnknown && <CodeForm initial={code} />}
      </Page>
    );
  }
  const isOver = game.end || game.cancelled;
  if (!isOver && seat && !game.players[opponentOf(seat.side)])
    return <InvitationPage connection={connection} game={game} />;
  if (!isOver && !seat && !watch && game.open.length > 0)
    return <SeatPage connection={connection} game={game} />;
  return <LiveBoard key={seat?.side} connection={connection} game={game} seat={seat?.side ?? null} />;
}
