/** A returning player's five minutes, above the first screen's board: their streak, and one thing to do. */

import type { JSX } from "preact";
import { opponentOfGame } from "../../../play/game-state";
import { chapterLink, resumeStep } from "../../model/course/chapters";
import { type Route, toFragment } from "../../model/links/routes";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { Icon } from "../../ui/icon";
import { useSite, useTranslation } from "../../ui/site";
import { useTaskName } from "../../ui/task-name";
import { useToday } from "../../ui/use-today";
import { TODAY_MESSAGES } from "./messages";
import { recommend } from "./recommendation";

function useOffer(): { label: string; to: Route } {
  const [site, texts, words] = [
    useSite(),
    useTranslation(TODAY_MESSAGES),
    useTranslation(CHARACTER_MESSAGES),
  ];
  const [nameOfTask, offer] = [useTaskName(), recommend(site.store, opponentOfGame(site.game.current.game))];
  switch (offer.kind) {
    case "daily":
      return { label: texts.daily, to: { puzzle: offer.id } };
    case "repeats":
      return { label: texts.repeats(offer.count), to: { page: "puzzles", practice: "again" } };
    case "chapter":
      return {
        label: nameOfTask(offer),
        to: chapterLink(offer.chapter, resumeStep(site.store.course, offer.chapter)),
      };
    case "challenge":
      return { label: texts.challenge(words[offer.character.id].name), to: { page: "ladder" } };
    case "puzzles":
      return { label: texts.puzzles, to: { page: "puzzles", practice: "next" } };
  }
}

export function TodayStrip(): JSX.Element {
  useToday();
  const [texts, { label, to }] = [useTranslation(TODAY_MESSAGES), useOffer()];
  const streak = useSite().store.progress.streak();
  return (
    <a class="card row strip today" href={toFragment(to)}>
      <span
        class="streak"
        role="img"
        aria-label={texts.streak(streak)}
        data-lit={streak > 0 ? "" : undefined}
      >
        <Icon name="streak" />
        {streak}
      </span>{" "}
      <span class="grow">
        <small>{texts.title}</small> <b>{label}</b>
      </span>
      <Icon name="next" />
    </a>
  );
}
