/** The board of a live game, with its clocks, and what a player can do besides moving. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardApi, BoardState } from "../../../element/board-api";
import type { Player } from "../../../engine/values";
import { toFragment } from "../../model/links/routes";
import { shortName } from "../../model/people/names";
import { Board, BoardAction, useBoardState } from "../../ui/board";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { LinkSharing } from "../../ui/share/link-sharing";
import { Share, ShareButton } from "../../ui/share/share-dialog";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import type { GameProps } from "./game-props";
import { LiveMode } from "./live-mode";
import { LIVE_MESSAGES } from "./messages";
import { PlayerClocks } from "./player-clocks";
import { Seats, seatName } from "./seats";
import { liveStatusTexts } from "./status-texts";
import { useRequest } from "./use-request";

export function LiveBoard({ connection, game, seat }: GameProps & { seat: Player | null }): JSX.Element {
  const { router, store, notices } = useSite();
  const [texts, messages, { title }] = [
    useTranslation(LIVE_MESSAGES),
    useMessages(),
    useTranslation(LIVE_ENTRY),
  ];
  const { code, end, rematch } = game;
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
  const playAgain = (): void =>
    run(async () => {
      const ended = rematch ? game : await connection.act("rematch");
      new Seats(store).follow(ended);
      router.go({ live: ended.rematch?.code ?? code });
    });
  const isOffered = seat !== null && rematch !== null && rematch.by !== seat;
  // A review covers the status line and the button that tell of the offer.
  useLayoutEffect(() => {
    if (isOffered && state?.line)
      notices.show({
        text: () => words.rematchOffered,
        action: { label: () => texts.board.accept, run: playAgain },
      });
  }, [isOffered]);

  const canPlayAgain = rematch !== null || (seat !== null && game.open.length === 0);
  const action = !end ? (
    <PlayerClocks connection={connection} game={game} seat={seat} names={names} />
  ) : (
    canPlayAgain && (
      <BoardAction onClick={playAgain}>
        {isOffered ? texts.board.accept : seat ? texts.board.rematch : texts.board.watchRematch}
      </BoardAction>
    )
  );
  return (
    <Page title={title} section="play" layout="stage" rules={mode.position.rules}>
      <Board mode={mode} host={{ texts: words, names: given }} onState={onState} action={action}>
        {end ? (
          <>
            <a class="quiet" href={toFragment({ page: "live" })}>
              <Icon name="live" />
              {texts.board.another}
            </a>
            {mode.tile > 0 && <ShareButton />}
          </>
        ) : (
          <>
            <button
              type="button"
              class="quiet"
              aria-description={texts.board.spectators}
              onClick={() => router.openDialog("code")}
            >
              <Icon name="share" />
              <span class="game-code">{code}</span>
            </button>
            {seat && (
              <button type="button" class="quiet" onClick={() => router.openDialog("resign")}>
                <Icon name="resign" />
                {texts.board.resign}
              </button>
            )}
          </>
        )}
      </Board>
      {end && <Share game={state?.line ?? mode.position} shown={state?.shown} kind="replay" />}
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
