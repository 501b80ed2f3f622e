/** One puzzle of the collection. What it takes to solve is kept, so a reload does not wipe it. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { localDate, themesOf, todaysPuzzle } from "../../../engine/collection";
import { readPosition } from "../../../engine/positions";
import type { Puzzle } from "../../../engine/values";
import type { Aid } from "../../../play/options";
import { PuzzleMode } from "../../../play/puzzle";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { AttemptRecorder } from "../../model/progress/attempt-recorder";
import { THEME_NAMES } from "../../ui/messages";
import { Share } from "../../ui/share/share-dialog";
import { useSite, useTranslation } from "../../ui/site";
import { themeAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { gradeToPlay, isGradeDone, nextPuzzle } from "./next-puzzle";
import { PuzzleStage } from "./puzzle-stage";

/** The practice that a puzzle was opened in. Without one, the next puzzle is the next of its grade. */
interface Series {
  title: string;
  isLast?: boolean;
  next(): Route;
}

interface PuzzlePageProps {
  puzzle: Puzzle;
  hide?: readonly Aid[];
  series?: Series;
}

function ThemeLinks({ id, rules }: { id: string; rules: string }): JSX.Element {
  const [texts, names] = [useTranslation(PUZZLE_MESSAGES), useTranslation(THEME_NAMES)];
  return (
    <>
      {themesOf(id).map((theme) => (
        <a
          key={theme}
          class="quiet theme"
          href={toFragment(themeAddress(theme, rules))}
          aria-label={texts.practise(names[theme])}
        >
          <span>{names[theme]}</span>
        </a>
      ))}
    </>
  );
}

export function PuzzlePage({ puzzle, hide = [], series }: PuzzlePageProps): JSX.Element {
  const { store, router, notices } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { id, record, plies, grade } = puzzle;
  const [{ position, mode, progress, recorder, isDaily, wasSolved }] = useState(() => {
    const [position, { progress, repeats }] = [readPosition(record), store];
    const mode = new PuzzleMode(position, { proven: true, plies, grade }, progress.attempt(id));
    mode.hide = hide;
    const recorder = new AttemptRecorder(store, mode, id, position.rules);
    const isDaily = todaysPuzzle(position.rules).id === id;
    // One that is set again, as a repeat or as today's, is to be solved afresh.
    const isSetAgain = repeats.isDue(id) || (isDaily && !progress.dailyResult(localDate(), position.rules));
    return { position, mode, progress, recorder, isDaily, wasSolved: progress.isSolved(id) && !isSetAgain };
  });
  const { rules } = position;
  useLayoutEffect(() => progress.begin(id, rules), [progress, id, rules]);

  const onChange = (): void => {
    const wasOpen = !progress.isSolved(id);
    recorder.follow(mode);
    if (wasOpen && progress.isSolved(id) && isGradeDone(progress, rules, grade))
      notices.show({ text: (language) => PUZZLE_MESSAGES(language).gradeDone(grade) });
  };
  const goOn = (isSkipped: boolean): void => {
    if (isSkipped) store.setPreferences({ skipped: id });
    router.go(
      series?.next() ?? { puzzle: nextPuzzle(progress, rules, gradeToPlay(progress, rules, grade), id).id },
    );
  };
  return (
    <PuzzleStage
      title={series?.title ?? (isDaily ? texts.daily : texts.one)}
      mode={mode}
      wasSolved={wasSolved}
      isLast={series?.isLast}
      spoiler={<ThemeLinks id={id} rules={rules} />}
      onChange={onChange}
      onNext={goOn}
    >
      <Share game={position} link={{ puzzle: id }} />
    </PuzzleStage>
  );
}
