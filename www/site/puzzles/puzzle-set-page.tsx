/** A set of puzzles that came as a link. The player's work on it is kept, and can be handed in. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi, BoardState } from "../../element/board-api";
import type { Aid } from "../../play/options";
import { type Params, toLink } from "../links";
import type { LinkedSet } from "../set-link";
import { useSite, useTranslation } from "../site";
import { workTable } from "../store/homework";
import { Board, BoardAction } from "../ui/board";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { SHARE_TITLE } from "../ui/messages";
import { Page } from "../ui/page";
import { LinkSharing } from "../ui/share/link-sharing";
import { StudyShare } from "../ui/share/study-share";
import { useStyles } from "../ui/use-styles";
import { HandInDialog } from "./hand-in-dialog";
import { Homework } from "./homework-mode";
import { PUZZLE_MESSAGES, SET_MESSAGES } from "./messages";
import css from "./set.css?inline";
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
  const [texts, { title }] = [useTranslation(SET_MESSAGES), useTranslation(PUZZLE_MESSAGES)];
  const shareTitle = useTranslation(SHARE_TITLE);
  const [mode] = useState(() => Object.assign(new Homework(set, workTable(store).get(set.id)), { hide }));
  const [shown, setShown] = useState({ index: mode.index, isAtEnd: mode.isAtEnd });
  const board = useRef<{ follow?: () => void; api?: BoardApi }>({}).current;
  const { share: dialog, view: _view, tile: _tile, ...address }: Params = router.params.value;
  useLayoutEffect(() => {
    const keys = set.items.map(({ key }) => key);
    board.follow = recordSet(store, mode, set.id, { hash: router.pageKey, title: set.title, keys });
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
    <Page title={set.title || title} section="puzzles" layout="stage" rules={mode.position.rules}>
      <Board
        mode={mode}
        onState={onState}
        action={shown.isAtEnd && <BoardAction onClick={show("hand-in")}>{texts.handIn}</BoardAction>}
      >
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
        <SetListDialog set={set} packed={packed} study={study} index={shown.index} onOpen={open} />
      )}
      {dialog === "hand-in" && <HandInDialog set={set} />}
      {dialog === "set" && (
        <Dialog title={shareTitle}>
          <LinkSharing link={toLink(address)} />
        </Dialog>
      )}
      {study && <StudyShare text={study} kind="puzzle" />}
    </Page>
  );
}
