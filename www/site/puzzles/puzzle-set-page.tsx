/** A set of puzzles that came as a link. Those of the collection count for the player. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleSet } from "../../play/puzzle-set";
import { useSite, useTranslation } from "../site";
import { Board } from "../ui/board";
import { Page } from "../ui/page";
import { Share, ShareButton } from "../ui/share/share-dialog";
import { PUZZLE_MESSAGES } from "./messages";
import { recordSet } from "./set-recorder";

export function PuzzleSetPage({ mode }: { mode: PuzzleSet }): JSX.Element {
  const { store, router } = useSite();
  const [index, setIndex] = useState(mode.index);
  const follow = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    follow.current = recordSet(store, mode);
  }, [store, mode]);
  const onState = (): void => {
    follow.current?.();
    setIndex(mode.index);
  };
  const start = mode.puzzles[index]?.start ?? mode.position;
  return (
    <Page title={useTranslation(PUZZLE_MESSAGES).title} section="puzzles" layout="stage" rules={start.rules}>
      <Board mode={mode} onState={onState}>
        <ShareButton />
      </Board>
      <Share game={start} link={{ ...router.params.peek(), view: "", share: "", tile: "" }} />
    </Page>
  );
}
