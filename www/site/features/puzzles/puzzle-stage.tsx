/** A page that is one puzzle, with the way on to the next. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardState } from "../../../element/board-api";
import type { PuzzleMode } from "../../../play/puzzle";
import { Board, BoardAction } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share/game-share";
import { useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { PUZZLE_MESSAGES } from "./messages";
import css from "./puzzles.css?inline";

interface PuzzleStageProps {
  title: string;
  mode: PuzzleMode;
  wasSolved: boolean;
  /** No other puzzle is waiting, so the way on leads back to a list. */
  isLast?: boolean;
  /** What would give the answer away, and is shown only once it is known. */
  spoiler?: ComponentChildren;
  /** What stands first under the board once the puzzle is over. */
  result?(): ComponentChildren;
  onChange(): void;
  onNext(isSkipped: boolean): void;
  /** Its dialogs. */
  children: ComponentChildren;
}

export function PuzzleStage({
  title,
  mode,
  wasSolved,
  isLast,
  spoiler,
  result,
  onChange,
  onNext,
  children,
}: PuzzleStageProps): JSX.Element {
  const texts = useTranslation(PUZZLE_MESSAGES);
  const [isWon, setWon] = useState(false);
  // "Why?" and the rules have buttons of their own, which need the whole row.
  const [isCovered, setCovered] = useState(false);
  useStyles(css);
  const onState = ({ layers }: BoardState): void => {
    setCovered(layers.length > 0);
    setWon(mode.isWon);
    onChange();
  };
  const next = (
    <BoardAction onClick={() => onNext(false)}>
      {isLast ? texts.finish : texts.next}
      <Icon name={isLast ? "done" : "next"} />
    </BoardAction>
  );
  return (
    <Page title={title} section="puzzles" layout="stage" rules={mode.position.rules}>
      <Board mode={mode} onState={onState} action={isWon && !isCovered && next}>
        <p class={isWon && result ? "puzzle-result" : "spoken"} aria-live="polite">
          {isWon && result?.()}
        </p>
        {wasSolved && !isWon && (
          <p class="mode solved">
            <Icon name="done" />
            {texts.solved}
          </p>
        )}
        {!isWon && (
          <button type="button" class="quiet" onClick={() => onNext(true)}>
            {!wasSolved && <Icon name={isLast ? "back" : "next"} />}
            {isLast ? texts.title : texts.another}
          </button>
        )}
        {isWon && spoiler}
        <ShareButton />
        {wasSolved && !isWon && spoiler}
      </Board>
      {children}
    </Page>
  );
}
