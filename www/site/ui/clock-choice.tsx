/** How long each player of a live game has. */

import type { JSX } from "preact";
import { INCREMENT_SECONDS } from "../model/server/live-game";
import { Choices } from "./fields";
import { CLOCK_MESSAGES } from "./messages";
import { useTranslation } from "./site";

const MINUTES = [0, 3, 5, 10];

/** 0 minutes is no clock. */
export function ClockChoice({
  minutes,
  onChange,
}: {
  minutes: number;
  onChange(minutes: number): void;
}): JSX.Element {
  const texts = useTranslation(CLOCK_MESSAGES);
  return (
    <div class="described">
      <Choices
        label={texts.label}
        options={MINUTES.map((each) => [String(each), each ? `${each}\u00a0min` : texts.none])}
        value={String(minutes)}
        onChange={(value) => onChange(Number(value))}
      />
      <p class="note">{minutes ? texts.timed(INCREMENT_SECONDS) : texts.untimed}</p>
    </div>
  );
}
