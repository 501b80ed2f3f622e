/** Under a puzzle that is over: the player's rating, what this puzzle did to it, and what comes next. */
import type { JSX } from "preact";
import type { PlayerRating } from "../../model/ratings/ratings";
import { useTranslation } from "../../ui/site";
import { PUZZLE_MESSAGES } from "./messages";

/** A change is shown for this long, so that a reload keeps it and a repeat days later does not. */
const SHOWN_MS = 60 * 60 * 1000;

interface PuzzleResultProps {
  id: string;
  rating: PlayerRating;
  nextStep: string;
}

export function PuzzleResult({ id, rating, nextStep }: PuzzleResultProps): JSX.Element {
  const texts = useTranslation(PUZZLE_MESSAGES);
  const last = rating.steps.at(-1);
  const change = last?.id === id && Date.now() - last.time < SHOWN_MS ? last.change : null;
  return (
    <>
      <span class="figure">
        <span class="label">{texts.rating} </span>
        <b>{rating.value}</b>
        {change !== null && (
          <span
            class={change > 0 ? "change gain" : "change"}
          >{` ${change < 0 ? "−" : "+"}${Math.abs(change)}`}</span>
        )}
      </span>
      <span class="note"> {nextStep}</span>
    </>
  );
}
