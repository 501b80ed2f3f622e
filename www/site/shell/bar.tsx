/** The bar above every page: the game's name, who is playing, and the navigation. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIVE_PALETTE } from "../../view/paint/palette";
import { TILE_BOX, tile } from "../../view/paint/tile";
import { TITLES } from "../../view/rule-picker";
import { toFragment } from "../model/links/routes";
import { Picture } from "../ui/dom";
import { Icon } from "../ui/icon";
import { type Section, useSite, useTranslation } from "../ui/site";
import { useListener } from "../ui/use-listener";
import { SHELL_MESSAGES } from "./messages";

const SECTIONS: Section[] = ["play", "learn", "puzzles", "more"];
const LOGO = tile({ lines: 2, direction: "right", colour: "accent", flat: true }, LIVE_PALETTE);

function FullScreenButton(): JSX.Element {
  const texts = useTranslation(SHELL_MESSAGES);
  const [isFull, setFull] = useState(document.fullscreenElement !== null);
  useListener(document, "fullscreenchange", () => setFull(document.fullscreenElement !== null));
  // A browser that refuses leaves the page as it is.
  const toggle = (): void =>
    void (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  const label = isFull ? texts.exitFullScreen : texts.fullScreen;
  return (
    <button type="button" class="quiet full-screen" aria-label={label} title={label} onClick={toggle}>
      <Icon name={isFull ? "exitFullScreen" : "fullScreen"} />
    </button>
  );
}

function PlayerName(): JSX.Element | null {
  const { players, player } = useSite().store;
  const name = players.list(player).find(({ id }) => id === player)?.label;
  return name ? <small>{name}</small> : null;
}

export function Bar(): JSX.Element {
  const texts = useTranslation(SHELL_MESSAGES);
  const { section: current, rules = "" } = useSite().page.value;
  return (
    <header>
      <div class="bar">
        <a class="brand" href={toFragment({})}>
          <Picture box={TILE_BOX} shapes={LOGO} />
          <span>
            {TITLES[rules] ?? "Sinapsis"}
            <PlayerName />
          </span>
        </a>
        <nav>
          {SECTIONS.map((section) => (
            <a
              key={section}
              href={toFragment(section === "play" ? {} : { page: section })}
              aria-current={section === current ? "page" : undefined}
            >
              <Icon name={section === "more" ? "menu" : section} />
              <span>{texts.nav[section]}</span>
            </a>
          ))}
        </nav>
        {document.fullscreenEnabled && <FullScreenButton />}
      </div>
    </header>
  );
}
