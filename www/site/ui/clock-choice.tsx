/** How long each player of a live game has. */
import type { JSX } from "preact";
import { type Translations, useTranslation } from "../site";
import { Choices } from "./fields";

const MINUTES = [0, 3, 5, 10];
export const INCREMENT_SECONDS = 3;

const MESSAGES: Translations<Record<"label" | "none" | "untimed" | "timed", string>> = {
  es: {
    label: "Reloj",
    none: "Sin reloj",
    untimed: "Cada cual piensa el tiempo que quiera.",
    timed: `Para cada jugador, y ${INCREMENT_SECONDS} segundos más con cada ficha.`,
  },
  en: {
    label: "Clock",
    none: "None",
    untimed: "Each player thinks for as long as they like.",
    timed: `For each player, and ${INCREMENT_SECONDS} seconds more with each tile.`,
  },
  pt: {
    label: "Relógio",
    none: "Nenhum",
    untimed: "Cada um pensa o tempo que quiser.",
    timed: `Para cada jogador, e mais ${INCREMENT_SECONDS} segundos por cada peça.`,
  },
  fr: {
    label: "Pendule",
    none: "Aucune",
    untimed: "Chacun réfléchit aussi longtemps qu’il veut.",
    timed: `Pour chaque joueur, et ${INCREMENT_SECONDS} secondes de plus à chaque pièce.`,
  },
};

/** 0 minutes is no clock. */
export function ClockChoice({
  minutes,
  onChange,
}: {
  minutes: number;
  onChange(minutes: number): void;
}): JSX.Element {
  const texts = useTranslation(MESSAGES);
  return (
    <div class="described">
      <Choices
        label={texts.label}
        options={MINUTES.map((each) => [String(each), each ? `${each}\u00a0min` : texts.none])}
        value={String(minutes)}
        onChange={(value) => onChange(Number(value))}
      />
      <p class="note">{minutes ? texts.timed : texts.untimed}</p>
    </div>
  );
}
