/** The first screen: a board and a game. */
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardApi, BoardState } from "../../../element/board-api";
import { type GameState, hasBegun, isUnsent, opponentOfGame } from "../../../play/game-state";
import { Match } from "../../../play/match";
import type { OtherPlace } from "../../../play/options";
import { toFragment } from "../../model/links/routes";
import { Board, useBoardState } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { LazyDialog } from "../../ui/share/lazy-dialog";
import { Share, ShareButton } from "../../ui/share/share-dialog";
import { useSite, useTranslation } from "../../ui/site";
import { isChampionship } from "./championship";
import { PLAY_MESSAGES } from "./messages";

export function PlayPage({ above }: { above?: ComponentChildren }): JSX.Element {
  const { game: currentGame, store, router, notices, liveServer } = useSite();
  const live = useTranslation(LIVE_ENTRY);
  const texts = useTranslation(PLAY_MESSAGES);
  const { match, game, options } = currentGame.current;
  const [{ customRules }, { lessons }] = [store.preferences, store.course];
  const [state, setState] = useBoardState();
  const board = useRef<BoardApi | null>(null);
  const followed = useRef(match);

  const onState = (now: BoardState, api: BoardApi): void => {
    board.current = api;
    setState(now);
    // A link or another tab may have brought a game that the board has yet to open.
    const { match: wanted } = currentGame.current;
    if (!(now.mode instanceof Match) || (wanted !== followed.current && wanted !== now.mode)) return;
    followed.current = now.mode;
    const before = currentGame.current.game;
    const after = now.mode.game;
    currentGame.follow(now.mode, now.options);
    if (now.customRules) store.setPreferences({ customRules: now.customRules });
    const hasBeatenComputer = typeof after.playedBy === "number" && after.result?.winner === after.localSide;
    if (after.id !== before.id) notices.closeTransient();
    // Whoever has played without hints is shown the review at once, unless there is a win to enjoy or a move to send.
    else if (
      after.result &&
      !before.result &&
      after.hide.includes("hints") &&
      !hasBeatenComputer &&
      !isUnsent(after)
    )
      api.act("review");
  };
  const markSent = (): void => board.current?.update(() => match.markSent());
  const send = (): void => {
    if (owesPrevious) board.current?.act("previousGame");
    router.openDialog("move");
  };
  const otherPlace: OtherPlace | undefined = liveServer.isAnswering.value
    ? {
        label: live.title,
        note: live.description,
        choose({ rules, side }) {
          board.current?.showLayers([]);
          router.go({ page: "live", rules: rules ?? "", side });
        },
      }
    : undefined;

  const isByLink = opponentOfGame(game) === "link";
  const hasMoved = ({ position, link, localSide }: GameState): boolean =>
    position.placers.includes(localSide) || (link !== null && link.last !== null);
  const sendLabel = hasMoved(game) ? texts.send : texts.invite;
  const owesPrevious = match.previous?.result && isUnsent(match.previous);
  const isWaiting = isByLink && game.position.toMove !== game.localSide;
  const hidesAids = game.hide.some((aid) => aid !== "numbers");
  const offersLessons = lessons.length === 0 && !hasBegun(game) && !hidesAids && !isByLink && !owesPrevious;
  const isSharing = isByLink ? !isWaiting : !isUnsent(game);
  return (
    <Page title={texts.title} section="play" layout="stage" rules={game.position.rules}>
      {above}
      <Board
        mode={match}
        options={options}
        host={{ offersLink: true, otherPlace, customRules }}
        onState={onState}
      >
        {offersLessons && (
          <a class="quiet" href={toFragment({ page: "learn" })}>
            <Icon name="learn" />
            {otherPlace ? texts.shortOffer : texts.offer}
          </a>
        )}
        {otherPlace && !isByLink && !owesPrevious && game.hide.length === 0 && (
          <a class="quiet" href={toFragment({ page: "live" })}>
            <Icon name="live" />
            {live.title}
          </a>
        )}
        {game.hide.length > 0 && !isUnsent(game) && (
          <p class="mode">
            <span>{isChampionship(game) ? texts.championship[0] : texts.hidden}</span>
            <button
              type="button"
              class="quiet"
              onClick={() => board.current?.update(() => (match.hide = []))}
            >
              {texts.showAids}
            </button>
          </p>
        )}
        {(isUnsent(game) || owesPrevious) && (
          <button type="button" class="primary" onClick={send}>
            <Icon name="share" />
            {owesPrevious ? texts.sendLast : sendLabel}
          </button>
        )}
        {isWaiting && !isUnsent(game) && (
          <button type="button" class="quiet" onClick={() => router.openDialog("move")}>
            <Icon name="share" />
            {texts.sendAgain}
          </button>
        )}
        {!offersLessons && !owesPrevious && game.position.moves.length > 0 && (isSharing || state?.line) && (
          <ShareButton />
        )}
      </Board>
      {router.dialog === "move" && (isWaiting || isUnsent(game)) && (
        <LazyDialog name="move" load={() => import("./send-dialog")}>
          {({ SendDialog }) => <SendDialog game={game} title={sendLabel} onSent={markSent} />}
        </LazyDialog>
      )}
      <Share
        game={state?.line ?? state?.shown ?? game.position}
        shown={state?.shown}
        kind={state?.line && "replay"}
        hide={game.hide}
        onSent={isByLink || state?.layers.length ? undefined : markSent}
      />
    </Page>
  );
}
