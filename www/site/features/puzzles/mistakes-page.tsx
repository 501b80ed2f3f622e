/** The wins that the player missed in their own games, to be found again as puzzles. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readPosition } from "../../../engine/positions";
import { toFragment } from "../../model/links/routes";
import { gameTitle } from "../../ui/game-title";
import { Icon } from "../../ui/icon";
import { PLACES } from "../../ui/places";
import { ShowMoreButton, useShownRows } from "../../ui/show-more";
import { useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { useDates } from "../../ui/use-dates";
import { mistakeAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { type OwnMistake, ownGames, ownMistakes } from "./own-mistakes";
import { PracticePage } from "./practice-page";
import { useReviews } from "./use-reviews";

/** How many games are reviewed, and how many mistakes listed, at first and for each "Show more". */
const BATCH = 12;

function MistakeRow({ mistake }: { mistake: OwnMistake }): JSX.Element {
  const texts = useTranslation(PUZZLE_MESSAGES);
  const position = useMemo(() => readPosition(mistake.record), [mistake.record]);
  const date = useDates({ dateStyle: "medium" }).format(mistake.game.time);
  return (
    <li>
      <a class="card row mistake" href={toFragment(mistakeAddress(mistake))}>
        <StillBoard position={position} isPuzzle />
        <span class="grow">
          <b>{texts.winIn(mistake.plies)}</b> <span class="note">{`${gameTitle(position)} · ${date}`}</span>
        </span>
        {mistake.isSolved && <span class="note"> {texts.solved}</span>}
        <Icon name={mistake.isSolved ? "done" : "next"} />
      </a>
    </li>
  );
}

export function MistakesPage(): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { rows, list, showMore } = useShownRows("slips", BATCH);
  const all = useMemo(() => ownGames(store), [store, store.database.changes.value]);
  const games = all.slice(0, rows);
  const reviewed = useReviews(games);
  const mistakes = ownMistakes(store, all);
  const status = (): string => {
    if (all.length === 0) return texts.noGames;
    if (reviewed < games.length) return texts.reviewing;
    if (mistakes.length === 0) return texts.noMistakes;
    return mistakes.every(({ isSolved }) => isSolved) ? texts.mistakesDone : texts.mistakesFound;
  };
  return (
    <PracticePage title={texts.mistakes} place={PLACES.mistakes}>
      <p class="note" role="status">
        {status()}
      </p>
      {mistakes.length > 0 && (
        <ul class="list" ref={list}>
          {mistakes.slice(0, rows).map((mistake) => (
            <MistakeRow key={mistake.id} mistake={mistake} />
          ))}
        </ul>
      )}
      {rows < Math.max(all.length, mistakes.length) && <ShowMoreButton onClick={showMore} />}
    </PracticePage>
  );
}
