/** The end of a game against the computer, under the board: the rival's last word, the rating and the next step. */
import type { JSX } from "preact";
import type { NextStep } from "../../model/ladder/next-step";
import { toFragment } from "../../model/links/routes";
import { challenge } from "../../ui/characters/challenge";
import { Face } from "../../ui/characters/faces";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { Icon } from "../../ui/icon";
import { ShareButton } from "../../ui/share/game-share";
import { useSite, useTranslation } from "../../ui/site";
import type { Ending } from "./ending";
import { PLAY_MESSAGES } from "./messages";

interface StepProps {
  rules: string;
  onReview(): void;
}

function Step({ step, rules, onReview }: StepProps & { step: NextStep }): JSX.Element {
  const [site, { next }, words] = [
    useSite(),
    useTranslation(PLAY_MESSAGES),
    useTranslation(CHARACTER_MESSAGES),
  ];
  switch (step.kind) {
    case "stronger":
    case "easier":
      return (
        <button
          type="button"
          class="step"
          data-step={step.kind}
          onClick={() => challenge(site, step.character, rules)}
        >
          <Face id={step.character.id} />
          {next[step.kind](words[step.character.id].name)}
          <Icon name="next" />
        </button>
      );
    case "review":
      return (
        <button type="button" class="step" onClick={onReview}>
          {next.review}
          <Icon name="next" />
        </button>
      );
    case "unaided":
      return <p class="step">{next.unaided}</p>;
    default:
      return (
        <a class="step" href={toFragment({ page: step.kind })}>
          <Icon name={step.kind} />
          {next[step.kind]}
        </a>
      );
  }
}

function RatingChange({ rating }: Pick<Ending, "rating">): JSX.Element {
  const texts = useTranslation(PLAY_MESSAGES);
  if (typeof rating === "string") return <p class="unrated">{texts.unrated[rating]}</p>;
  const { value, change } = rating;
  return (
    <a class="rating-change" href={toFragment({ page: "ratings" })}>
      <small>{texts.rating}</small> <b>{value}</b>{" "}
      <span data-gain={change > 0 ? "" : undefined}>{(change < 0 ? "−" : "+") + Math.abs(change)}</span>
    </a>
  );
}

export function ResultCard({ ending, ...rest }: StepProps & { ending: Ending }): JSX.Element {
  const [texts, words] = [useTranslation(PLAY_MESSAGES), useTranslation(CHARACTER_MESSAGES)];
  const { won, character, rating, next } = ending;
  return (
    <section class="result-card" aria-label={texts.result} data-won={won ? "" : undefined}>
      <div>
        {character && (
          <a class="rival" href={toFragment({ page: "ladder" })} title={texts.opponents}>
            <Face id={character.id} />
            <span>
              <span>
                <b class="spoken">{words[character.id].name} </b>
                <q>{words[character.id][won ? "onLosing" : "onWinning"]}</q>
              </span>
            </span>
          </a>
        )}
        <RatingChange rating={rating} />
      </div>
      <div>
        <Step step={next} {...rest} />
        <ShareButton />
      </div>
    </section>
  );
}
