/** A win that the player missed in one of their games, as a puzzle. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readPosition } from "../../../engine/positions";
import { PuzzleMode } from "../../../play/puzzle";
import { AttemptRecorder } from "../../model/progress/attempt-recorder";
import { PLACES } from "../../ui/places";
import { Redirect } from "../../ui/redirect";
import { GameShare } from "../../ui/share/game-share";
import { useSite, useTranslation } from "../../ui/site";
import { MISTAKE_LIST, mistakeAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { type OwnMistake, ownGames, ownMistakes } from "./own-mistakes";
import { PracticePage } from "./practice-page";
import { PuzzleStage } from "./puzzle-stage";
import { useReviews } from "./use-reviews";

function MistakePuzzle({ mistake, following }: { mistake: OwnMistake; following?: OwnMistake }): JSX.Element {
  const { store, router } = useSite();
  const { id, record, plies } = mistake;
  const [{ position, mode, recorder, wasSolved }] = useState(() => {
    const position = readPosition(record);
    const mode = new PuzzleMode(position, { proven: true, plies, grade: null }, store.progress.attempt(id));
    return { position, mode, recorder: new AttemptRecorder(store, mode, id), wasSolved: mistake.isSolved };
  });
  return (
    <PuzzleStage
      title={useTranslation(PUZZLE_MESSAGES).mistakes}
      mode={mode}
      wasSolved={wasSolved}
      isLast={!following}
      onChange={() => recorder.follow(mode)}
      onNext={() => router.go(following ? mistakeAddress(following) : MISTAKE_LIST)}
    >
      <GameShare game={position} link={{ game: record, mode: "puzzle" }} />
    </PuzzleStage>
  );
}

export function MistakePage({ entry, tile }: { entry: string; tile: number }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const [all] = useState(() => ownGames(store));
  const games = all.filter(({ id }) => id === entry);
  const isWaiting = useReviews(games) < games.length;
  // In the order that they had when the puzzle opened, since solving it moves it to the end.
  const mistakes = useMemo(() => ownMistakes(store, all), [store, all, isWaiting]);
  const mistake = ownMistakes(store, games).find((other) => other.tile === tile);
  if (isWaiting)
    return (
      <PracticePage place={PLACES.mistakes} title={texts.mistakes}>
        <p class="note" role="status">
          {texts.reviewing}
        </p>
      </PracticePage>
    );
  if (!mistake) return <Redirect to={MISTAKE_LIST} />;
  const later = mistakes.slice(mistakes.findIndex(({ id }) => id === mistake.id) + 1);
  const following = [...later, ...mistakes].find(({ id, isSolved }) => id !== mistake.id && !isSolved);
  return <MistakePuzzle mistake={mistake} following={following} />;
}
