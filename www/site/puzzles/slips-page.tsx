/** The wins that the player missed in their own games, to be found again as puzzles. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readPosition } from "../../engine/positions";
import { hashOf } from "../links";
import { useSite, useTranslation } from "../site";
import { gameTitle } from "../ui/game-title";
import { Icon } from "../ui/icon";
import { ShowMoreButton, useShownRows } from "../ui/show-more";
import { StillBoard } from "../ui/still-board";
import { useDates } from "../ui/use-dates";
import { slipAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { type OwnSlip, ownGames, ownSlips } from "./own-slips";
import { PracticePage } from "./practice-page";
import { useReviews } from "./use-reviews";

/** How many games are reviewed, and how many slips listed, at first and for each "Show more". */
const BATCH = 12;

function SlipRow({ slip }: { slip: OwnSlip }): JSX.Element {
  const texts = useTranslation(PUZZLE_MESSAGES);
  const position = useMemo(() => readPosition(slip.record), [slip.record]);
  const date = useDates({ dateStyle: "medium" }).format(slip.game.time);
  return (
    <li>
      <a class="card row slip" href={hashOf(slipAddress(slip))}>
        <StillBoard position={position} isPuzzle />
        <span class="grow">
          <b>{texts.winIn(slip.plies)}</b> <span class="note">{`${gameTitle(position)} · ${date}`}</span>
        </span>
        {slip.isSolved && <span class="note"> {texts.solved}</span>}
        <Icon name={slip.isSolved ? "done" : "next"} />
      </a>
    </li>
  );
}

export function SlipsPage(): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { rows, list, showMore } = useShownRows("slips", BATCH);
  const all = useMemo(() => ownGames(store), [store, store.local.revision.value]);
  const games = all.slice(0, rows);
  const reviewed = useReviews(games);
  const slips = ownSlips(store, all);
  const status = (): string => {
    if (all.length === 0) return texts.noGames;
    if (reviewed < games.length) return texts.reviewing;
    if (slips.length === 0) return texts.noSlips;
    return slips.every(({ isSolved }) => isSolved) ? texts.slipsDone : texts.slipsFound;
  };
  return (
    <PracticePage title={texts.slips}>
      <p class="note" role="status">
        {status()}
      </p>
      {slips.length > 0 && (
        <ul class="list" ref={list}>
          {slips.slice(0, rows).map((slip) => (
            <SlipRow key={slip.id} slip={slip} />
          ))}
        </ul>
      )}
      {rows < Math.max(all.length, slips.length) && <ShowMoreButton onClick={showMore} />}
    </PracticePage>
  );
}
