/** The first screen: a board and a game. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardApi, BoardState } from "../../../element/board-api";
import { type GameState, hasBegun, isUnsent, opponentOfGame } from "../../../play/game-state";
import { Match } from "../../../play/match";
import type { OtherPlace } from "../../../play/options";
import type { Entry } from "../../model/games/games";
import { characterAt } from "../../model/ladder/characters";
import { toFragment } from "../../model/links/routes";
import { Board, useBoardState } from "../../ui/board";
import { useLevels } from "../../ui/characters/use-levels";
import { Icon } from "../../ui/icon";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { GameShare, ShareButton } from "../../ui/share/game-share";
import { LazyDialog } from "../../ui/share/lazy-dialog";
import { useSite, useTranslation } from "../../ui/site";
import { isChampionship } from "./championship";
import { endingOf } from "./ending";
import { PLAY_MESSAGES } from "./messages";
import { ResultCard } from "./result-card";
import { Rival } from "./rival";

const isWon = ({ result, localSide }: Entry): boolean => result?.winner === localSide;

/** `above` is told whether a result card is already saying what to do next. */
export function PlayPage({ above }: { above(hasNextStep: boolean): ComponentChildren }): JSX.Element {
  const { game: currentGame, store, router, notices, liveServer } = useSite();
  const live = useTranslation(LIVE_ENTRY);
  const texts = useTranslation(PLAY_MESSAGES);
  const { match, game, options } = currentGame.current;
  const [{ customRules }, { lessons }] = [store.preferences, store.course];
  const [state, setState] = useBoardState();
  const board = useRef<BoardApi | null>(null);
  const followed = useRef(match);
  const levels = useLevels();
  const ending = useMemo(() => endingOf(game, store), [game, store.database.changes.value]);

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
  const hasPlayed = isByLink ? isWaiting || game.position.placers.includes(game.localSide) : hasBegun(game);
  const isNew = lessons.length === 0 && !hasPlayed && !store.games.list().some(isWon);
  const offersLessons = isNew && !hidesAids && !owesPrevious;
  // A review needs the room, and has its own next step.
  const isCovered = state?.hasOverlay ?? false;
  const card = isCovered ? null : ending;
  const character = card || isCovered ? undefined : characterAt(opponentOfGame(game));
  const isSharing = isByLink ? !isWaiting : !isUnsent(game);
  return (
    <Page title={texts.title} section="play" layout="stage" rules={game.position.rules}>
      {above(ending !== null)}
      <Board
        mode={match}
        options={options}
        host={{ offersLink: true, otherPlace, customRules, levels }}
        onState={onState}
      >
        <div class="contents" aria-live="polite">
          {card && (
            <ResultCard
              ending={card}
              rules={game.position.rules}
              onReview={() => board.current?.act("review")}
            />
          )}
        </div>
        {character && <Rival character={character} game={game} />}
        {offersLessons && (
          <a class="quiet offer" href={toFragment({ page: "learn" })}>
            <Icon name="learn" />
            {otherPlace ? texts.shortOffer : texts.offer}
          </a>
        )}
        {otherPlace && !card && !isByLink && !owesPrevious && game.hide.length === 0 && (
          <a class="quiet" href={toFragment({ page: "live" })}>
            <Icon name="live" />
            {live.title}
          </a>
        )}
        {game.hide.length > 0 && !card && !isUnsent(game) && (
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
        {!offersLessons &&
          !card &&
          !owesPrevious &&
          game.position.moves.length > 0 &&
          (isSharing || state?.line) && <ShareButton />}
      </Board>
      {router.dialog === "move" && (isWaiting || isUnsent(game)) && (
        <LazyDialog name="move" load={() => import("./send-dialog")}>
          {({ SendDialog }) => <SendDialog game={game} title={sendLabel} onSent={markSent} />}
        </LazyDialog>
      )}
      <GameShare
        game={state?.line ?? state?.shown ?? game.position}
        shown={state?.shown}
        kind={state?.line && "replay"}
        hide={game.hide}
        onSent={isByLink || state?.layers.length ? undefined : markSent}
      />
    </Page>
  );
}
