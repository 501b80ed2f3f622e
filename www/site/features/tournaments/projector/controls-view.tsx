/** What the projector shows, and the round's timer. */

import type { JSX } from "preact";
import type { Option } from "../../../../view/fields";
import { toFragment } from "../../../model/links/routes";
import type { Screen } from "../../../model/tournaments/kinds";
import { SCREENS } from "../../../model/tournaments/kinds";
import { clockText } from "../../../ui/clock-text";
import { Choices, Select } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { NetworkChoice } from "../../../ui/server/join-code";
import { useTranslation } from "../../../ui/site";
import { deskAddress } from "../addresses";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";
import { DEFAULT_MINUTES, toggled, useSecondsLeft } from "./timer";

const MINUTES = [3, 5, 8, 10, 12, 15, 20, 25, 30, 45, 60].map(
  (minutes): Option => [String(minutes), String(minutes)],
);

export function ControlsView({ desk, state }: DeskProps): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES).projector;
  const { projection } = desk;
  const { screen = "names", minutes = DEFAULT_MINUTES, end } = projection;
  const address = toFragment(deskAddress("projector", desk.id));
  // A window, unlike a tab, can be dragged to the second screen as it is. Where it is refused, the link opens a tab.
  const openWindow = (event: Event): void => {
    if (open(address, `projector-${desk.id}`, "popup,width=1024,height=576")) event.preventDefault();
  };
  return (
    <div class="halves">
      <div class="form">
        <section>
          <a class="call primary" href={address} target="_blank" rel="noopener" onClick={openWindow}>
            <Icon name="projector" />
            {texts.open}
          </a>
          <p class="note">{texts.how}</p>
        </section>
        <Choices
          label={texts.shows}
          options={SCREENS.map((name) => [name, texts.screens[name]])}
          value={screen}
          onChange={(chosen) => desk.project({ screen: chosen as Screen })}
        />
        {state.live && <NetworkChoice />}
      </div>
      <section>
        <h2>{texts.timer}</h2>
        <p class="timer" role="timer">
          {clockText(useSecondsLeft(projection))}
        </p>
        <div class="pills">
          <button type="button" onClick={() => desk.project(toggled(desk.projection))}>
            <Icon name={end ? "pause" : "autoplay"} />
            {end ? texts.pause : texts.start}
          </button>
          <button type="button" onClick={() => desk.project({ end: null, left: null })}>
            <Icon name="restart" />
            {texts.reset}
          </button>
        </div>
        <Select
          label={texts.minutes}
          options={MINUTES}
          value={String(minutes)}
          onChange={(chosen) => desk.project({ minutes: Number(chosen), end: null, left: null })}
        />
      </section>
    </div>
  );
}
