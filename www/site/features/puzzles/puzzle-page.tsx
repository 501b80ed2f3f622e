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
import { puzzleRatingOf } from "../../model/ratings/ratings";
import { THEME_NAMES } from "../../ui/messages";
import { GameShare } from "../../ui/share/game-share";
import { useSite, useTranslation } from "../../ui/site";
import { streamAddress, themeAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { PuzzleResult } from "./puzzle-result";
import { PuzzleStage } from "./puzzle-stage";
import { leavePuzzle, nextInStream } from "./stream";

/** The practice that a puzzle was opened in. Without one, the next puzzle is the stream's. */
interface Series {
  title: string;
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
  const { store, router } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { id, record, plies, grade } = puzzle;
  const [{ position, mode, progress, recorder, isDaily, wasDue, wasSolved }] = useState(() => {
    const [position, { progress, repeats }] = [readPosition(record), store];
    const mode = new PuzzleMode(position, { proven: true, plies, grade }, progress.attempt(id));
    mode.hide = hide;
    const recorder = new AttemptRecorder(store, mode, id, position.rules);
    const isDaily = todaysPuzzle(position.rules).id === id;
    // One that is set again, as a repeat or as today's, is to be solved afresh.
    const wasDue = repeats.isDue(id);
    const isSetAgain = wasDue || (isDaily && !progress.dailyResult(localDate(), position.rules));
    return {
      position,
      mode,
      progress,
      recorder,
      isDaily,
      wasDue,
      wasSolved: progress.isSolved(id) && !isSetAgain,
    };
  });
  const { rules } = position;
  useLayoutEffect(() => progress.begin(id, rules), [progress, id, rules]);

  const following = () => nextInStream(store, rules, { id, wasDue });
  const nextStep = (): string => {
    const repeat = store.repeats.get(id);
    if (repeat?.passes === 0 && repeat.on === localDate()) return texts.comesBack;
    if (series) return texts.nextOfTheme(series.title);
    const next = following();
    return next.isDue ? texts.nextDue : texts.nextWin(next.plies);
  };
  const goOn = (isSkipped: boolean): void => {
    if (isSkipped && series) store.setPreferences({ skipped: id });
    leavePuzzle(store, id);
    router.go(series?.next() ?? streamAddress(following().id));
  };
  return (
    <PuzzleStage
      title={series?.title ?? (isDaily ? texts.daily : wasDue ? texts.again : texts.one)}
      mode={mode}
      wasSolved={wasSolved}
      spoiler={<ThemeLinks id={id} rules={rules} />}
      result={() => (
        <PuzzleResult id={id} rating={puzzleRatingOf(store.person, rules)} nextStep={nextStep()} />
      )}
      onChange={() => recorder.follow(mode)}
      onNext={goOn}
    >
      <GameShare game={position} link={{ puzzle: id }} />
    </PuzzleStage>
  );
}
