/** The board of a live game, with its clocks, and what a player can do besides moving. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardApi, BoardState } from "../../../element/board-api";
import type { Player } from "../../../engine/values";
import { toFragment } from "../../model/links/routes";
import { shortName } from "../../model/people/names";
import { seatName } from "../../model/server/seats";
import { Board, useBoardState } from "../../ui/board";
import { Dialog } from "../../ui/dialog";
import { useAsFirstChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { useRequest } from "../../ui/server/use-request";
import { GameShare, ShareButton } from "../../ui/share/game-share";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import type { GameProps } from "./game-props";
import { LiveMode } from "./live-mode";
import { LIVE_MESSAGES } from "./messages";
import { PlayerClocks } from "./player-clocks";
import { liveStatusTexts } from "./status-texts";
import { useRematch } from "./use-rematch";

interface LiveBoardProps extends GameProps {
  seat: Player | null;
  /** For a tournament's game: what takes the place of the rematch, and of the code. */
  event?: { action: JSX.Element; link: JSX.Element; showsTargets: boolean };
}

export function LiveBoard({ connection, game, seat, event }: LiveBoardProps): JSX.Element {
  const { router, notices } = useSite();
  const [texts, messages, { title }] = [
    useTranslation(LIVE_MESSAGES),
    useMessages(),
    useTranslation(LIVE_ENTRY),
  ];
  const { code, end, cancelled } = game;
  const isOver = end !== null || cancelled;
  const live = { game, pending: connection.pending.value, isConnected: connection.failure.value === null };
  const mode = useMemo(() => new LiveMode(live, seat, (move) => connection.play(move)), [connection, seat]);
  const [state, setState] = useBoardState();
  const board = useRef<BoardApi | null>(null);
  const onState = (now: BoardState, api: BoardApi): void => {
    board.current = api;
    setState(now);
  };
  useLayoutEffect(() => {
    if (mode.follow(live)) board.current?.update(() => {});
  }, [game, live.pending, live.isConnected]);
  useLayoutEffect(() => {
    mode.hide = event?.showsTargets === false ? ["targets"] : [];
    board.current?.update(() => {});
  }, [event?.showsTargets]);

  const given = { first: shortName(seatName(game, "first")), second: shortName(seatName(game, "second")) };
  const called = (side: Player): string =>
    side === seat ? messages.names.you : given[side] || messages.names[seat ? "rival" : side];
  const names = { first: called("first"), second: called("second") };
  const subject = (side: Player): string => given[side] || (seat ? texts.status.rival : names[side]);
  const words = liveStatusTexts(texts, { first: subject("first"), second: subject("second") }, seat);

  const [run] = useRequest();
  const { dialog } = router;
  const resign = (): void => {
    router.closeDialog();
    run(() => connection.act("resign"));
  };
  const rematch = useRematch({ connection, game }, seat);
  // A review covers the status line and the button that tell of the offer.
  useLayoutEffect(() => {
    if (rematch.isOffered && state?.line)
      notices.show({
        text: () => words.rematchOffered,
        action: { label: () => texts.board.accept, run: rematch.accept },
      });
  }, [rematch.isOffered]);

  const action = !isOver ? (
    <PlayerClocks connection={connection} game={game} seat={seat} names={names} />
  ) : (
    (event?.action ?? (end && rematch.action))
  );
  // Only a desk can watch a tournament's game, so its code is of no use to others.
  const hasCode = !event && (router.route.peek().watch ?? "1") === "1";
  useAsFirstChoice(seat ? mode.position.rules : undefined);
  return (
    <Page title={title} section="play" layout="stage" rules={mode.position.rules}>
      <Board mode={mode} host={{ texts: words, names: given }} onState={onState} action={action}>
        {event?.link}
        {isOver &&
          !event &&
          (rematch.refusal ?? (
            <a class="quiet" href={toFragment({ page: "live" })}>
              <Icon name="live" />
              {texts.board.another}
            </a>
          ))}
        {end && mode.tile > 0 && <ShareButton />}
        {!isOver && hasCode && (
          <button
            type="button"
            class="quiet"
            aria-description={texts.board.spectators}
            onClick={() => router.openDialog("code")}
          >
            <Icon name="share" />
            <span class="game-code">{code}</span>
          </button>
        )}
        {!isOver && seat && (
          <button type="button" class="quiet" onClick={() => router.openDialog("resign")}>
            <Icon name="resign" />
            {texts.board.resign}
          </button>
        )}
      </Board>
      {end && <GameShare game={state?.line ?? mode.position} shown={state?.shown} kind="replay" />}
      {dialog === "code" && (
        <Dialog title={texts.board.spectators}>
          <LinkSharing route={{ live: code }} purpose="live" />
        </Dialog>
      )}
      {dialog === "resign" && seat && (
        <Dialog title={end ? messages.tap.over : texts.board.confirm}>
          {!end && (
            <>
              <button type="button" class="primary" onClick={() => router.closeDialog()}>
                {texts.board.keepPlaying}
              </button>
              <button type="button" onClick={resign}>
                <Icon name="resign" />
                {texts.board.resign}
              </button>
            </>
          )}
        </Dialog>
      )}
    </Page>
  );
}
