/** A set of puzzles that came as a link. The player's work on it is kept, and can be handed in. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi, BoardState } from "../../../element/board-api";
import { hasAids } from "../../../links/packed-set";
import type { Aid } from "../../../play/options";
import type { LinkedSet } from "../../model/homework/set-link";
import { puzzlesAmong } from "../../model/homework/tasks";
import { listingOf, workTable } from "../../model/homework/work";
import { parseRoute, toFragment } from "../../model/links/routes";
import { shortName } from "../../model/people/names";
import { Board, BoardAction } from "../../ui/board";
import { Dialog } from "../../ui/dialog";
import { useAsFirstChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { SHARE_TITLE } from "../../ui/messages";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { Page } from "../../ui/page";
import { LinkSharing } from "../../ui/share/link-sharing";
import { StudyShare } from "../../ui/share/study-share";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { Homework } from "./homework-mode";
import { SET_MESSAGES } from "./messages";
import css from "./set.css?inline";
import { SetDialogs } from "./set-dialogs";
import { SetListDialog } from "./set-list-dialog";
import { recordSet } from "./set-recorder";

export interface PuzzleSetPageProps {
  set: LinkedSet;
  /** The set as the value of `#set=`. */
  packed: string;
  hide: readonly Aid[];
  /** The text that the set came as, if it came as studies. */
  study?: string;
}

export function PuzzleSetPage({ set, packed, hide, study }: PuzzleSetPageProps): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const [texts, { guest }] = [useTranslation(SET_MESSAGES), useTranslation(NAME_MESSAGES)];
  const name = store.players.labelOf(store.player);
  const shareTitle = useTranslation(SHARE_TITLE);
  const puzzles = { ...set, items: puzzlesAmong(set.items) };
  const overview = puzzles.items.length < set.items.length ? { set: packed } : null;
  const [mode] = useState(() =>
    Object.assign(new Homework(puzzles, workTable(store).get(set.id)), {
      hide: hasAids(set) ? hide : [...hide, "hints"],
    }),
  );
  useAsFirstChoice(mode.position.rules);
  // Where somebody else may have been at work, the page says whose work this is.
  const [isShared] = useState(
    () => store.players.list().length > 0 || Object.keys(mode.progress.answers).length > 0,
  );
  const [shown, setShown] = useState({ index: mode.index, isAtEnd: mode.isAtEnd });
  const board = useRef<{ follow?: () => void; api?: BoardApi }>({}).current;
  const { dialog } = router;
  useLayoutEffect(() => {
    board.follow = recordSet(
      store,
      mode,
      set.id,
      listingOf(set, overview ? toFragment(overview) : router.pageKey),
    );
  }, [store, mode]);

  const onState = ({ layers }: BoardState, api: BoardApi): void => {
    board.api = api;
    board.follow?.();
    setShown({ index: mode.index, isAtEnd: mode.isAtEnd && layers.length === 0 });
  };
  const show = (name: string) => (): void => router.openDialog(name);
  const open = (index: number): void => {
    router.closeDialog();
    router.whenIdle(() => {
      board.api?.showLayers([]);
      board.api?.update(() => mode.open(index));
    });
  };
  return (
    <Page title={set.title || texts.title} section="puzzles" layout="stage" rules={mode.position.rules}>
      <Board
        mode={mode}
        onState={onState}
        action={
          shown.isAtEnd &&
          (overview ? (
            <BoardAction onClick={() => router.go(overview)}>{texts.homework}</BoardAction>
          ) : (
            <BoardAction onClick={show("hand-in")}>{texts.handIn}</BoardAction>
          ))
        }
      >
        {isShared && (
          <button type="button" class="quiet owner" aria-description={texts.whose} onClick={show("whose")}>
            <Icon name="person" />
            <bdi>{shortName(name ?? guest)}</bdi>
          </button>
        )}
        <button type="button" class="quiet" onClick={show("list")}>
          <Icon name="menu" />
          {texts.list}
        </button>
        {!shown.isAtEnd && (
          <button type="button" class="quiet" onClick={show("hand-in")}>
            <Icon name="done" />
            {texts.handIn}
          </button>
        )}
      </Board>
      {dialog === "list" && (
        <SetListDialog set={puzzles} packed={packed} study={study} index={shown.index} onOpen={open} />
      )}
      <SetDialogs set={set} packed={packed} />
      {dialog === "set" && (
        <Dialog title={shareTitle}>
          <LinkSharing route={parseRoute(router.pageKey)} purpose="playing" />
        </Dialog>
      )}
      {study && <StudyShare text={study} kind="puzzle" />}
    </Page>
  );
}
