/** A win that the player missed in one of their games, as a puzzle. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readPosition } from "../../engine/positions";
import { PuzzleMode } from "../../play/puzzle";
import { useSite, useTranslation } from "../site";
import { Redirect } from "../ui/redirect";
import { Share } from "../ui/share/share-dialog";
import { SLIP_LIST, slipAddress } from "./addresses";
import { AttemptRecorder } from "./attempt-recorder";
import { PUZZLE_MESSAGES } from "./messages";
import { type OwnSlip, ownGames, ownSlips } from "./own-slips";
import { PracticePage } from "./practice-page";
import { PuzzleStage } from "./puzzle-stage";
import { useReviews } from "./use-reviews";

function SlipPuzzle({ slip, following }: { slip: OwnSlip; following?: OwnSlip }): JSX.Element {
  const { store, router } = useSite();
  const { id, record, plies } = slip;
  const [{ position, mode, recorder, wasSolved }] = useState(() => {
    const position = readPosition(record);
    const mode = new PuzzleMode(position, { proven: true, plies, grade: null }, store.progress.attempt(id));
    return { position, mode, recorder: new AttemptRecorder(store, mode, id), wasSolved: slip.isSolved };
  });
  return (
    <PuzzleStage
      title={useTranslation(PUZZLE_MESSAGES).slips}
      mode={mode}
      wasSolved={wasSolved}
      isLast={!following}
      onChange={() => recorder.follow(mode)}
      onNext={() => router.go(following ? slipAddress(following) : SLIP_LIST)}
    >
      <Share game={position} link={{ game: record, mode: "puzzle" }} />
    </PuzzleStage>
  );
}

export function SlipPage({ entry, tile }: { entry: string; tile: number }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const [all] = useState(() => ownGames(store));
  const games = all.filter(({ id }) => id === entry);
  const isWaiting = useReviews(games) < games.length;
  // In the order that they had when the puzzle opened, since solving it moves it to the end.
  const slips = useMemo(() => ownSlips(store, all), [store, all, isWaiting]);
  const slip = ownSlips(store, games).find((other) => other.tile === tile);
  if (isWaiting)
    return (
      <PracticePage title={texts.slips}>
        <p class="note" role="status">
          {texts.reviewing}
        </p>
      </PracticePage>
    );
  if (!slip) return <Redirect to={SLIP_LIST} />;
  const later = slips.slice(slips.findIndex(({ id }) => id === slip.id) + 1);
  const following = [...later, ...slips].find(({ id, isSolved }) => id !== slip.id && !isSolved);
  return <SlipPuzzle slip={slip} following={following} />;
}
