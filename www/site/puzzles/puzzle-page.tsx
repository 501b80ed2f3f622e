/** One puzzle of the collection. What it takes to solve is kept, so a reload does not wipe it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { todaysPuzzle } from "../../engine/collection";
import { readPosition } from "../../engine/positions";
import type { Puzzle } from "../../engine/values";
import type { Aid } from "../../play/options";
import { PuzzleMode } from "../../play/puzzle";
import { useSite, useTranslation } from "../site";
import { Board, BoardAction } from "../ui/board";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { Share, ShareButton } from "../ui/share/share-dialog";
import { PUZZLE_MESSAGES } from "./messages";
import { gradeToPlay, isGradeDone, nextPuzzle } from "./next-puzzle";

export function PuzzlePage({ puzzle, hide }: { puzzle: Puzzle; hide: readonly Aid[] }): JSX.Element {
  const { store, router, notices } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { id, record, plies, grade } = puzzle;
  const [{ position, mode, progress, isDaily, wasSolved }] = useState(() => {
    const [position, { progress }] = [readPosition(record), store];
    const mode = new PuzzleMode(position, { proven: true, plies, grade }, progress.attempt(id));
    mode.hide = hide;
    const isDaily = todaysPuzzle(position.rules).id === id;
    return { position, mode, progress, isDaily, wasSolved: progress.isSolved(id) };
  });
  const { rules } = position;
  const [isWon, setWon] = useState(false);
  const saved = useRef({ attempt: mode.attempt, isSolved: false });
  useLayoutEffect(() => progress.begin(id, rules), [progress, id, rules]);

  const onState = (): void => {
    const { attempt, isSolved } = mode;
    const before = saved.current;
    saved.current = { attempt, isSolved };
    setWon(mode.isWon);
    if (!store.players.exists(store.player)) return;
    if (attempt !== before.attempt) progress.saveAttempt(id, attempt);
    if (!isSolved || before.isSolved) return;
    const wasDone = isGradeDone(progress, rules, grade);
    progress.solve(id, rules);
    if (!wasDone && isGradeDone(progress, rules, grade))
      notices.show({ text: (language) => PUZZLE_MESSAGES[language].gradeDone(grade) });
  };
  const goOn = (): void =>
    router.go({ puzzle: nextPuzzle(progress, rules, gradeToPlay(progress, rules, grade), id).id });
  const skip = (): void => {
    store.setPreferences({ skipped: id });
    goOn();
  };
  const next = (
    <BoardAction onClick={goOn}>
      {texts.next}
      <Icon name="next" />
    </BoardAction>
  );
  return (
    <Page title={isDaily ? texts.daily : texts.one} section="puzzles" layout="stage" rules={rules}>
      <Board mode={mode} onState={onState} action={isWon && next}>
        {wasSolved && (
          <p class="mode solved">
            <Icon name="done" />
            {texts.solved}
          </p>
        )}
        <button type="button" class="quiet" onClick={skip}>
          {!wasSolved && <Icon name="next" />}
          {texts.another}
        </button>
        <ShareButton />
      </Board>
      <Share game={position} link={{ puzzle: id }} />
    </Page>
  );
}
