/** The bar above every page: the game's name, who is playing, and the navigation. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIVE_PALETTE } from "../../view/paint/palette";
import { TILE_BOX, tile } from "../../view/paint/tile";
import { TITLES } from "../../view/rule-picker";
import { toFragment } from "../model/links/routes";
import { Picture } from "../ui/dom";
import { Icon } from "../ui/icon";
import { LazyDialog } from "../ui/share/lazy-dialog";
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

/** Where anyone has a name, it shows who is playing and changes that. */
function Brand({ title }: { title: string }): JSX.Element {
  const { store, router } = useSite();
  const { changePlayer } = useTranslation(SHELL_MESSAGES);
  const players = store.players.list(store.player);
  const name = store.players.labelOf(store.player);
  const face = (
    <>
      <Picture box={TILE_BOX} shapes={LOGO} />
      <span>
        {title} {players.length > 0 && <small>{name ?? changePlayer}</small>}
      </span>
    </>
  );
  if (players.length === 0)
    return (
      <a class="brand" href={toFragment({})}>
        {face}
      </a>
    );
  return (
    <>
      <button
        type="button"
        class="brand"
        aria-haspopup="dialog"
        title={changePlayer}
        onClick={() => router.openDialog("who")}
      >
        {face}
      </button>
      {router.dialog === "who" && (
        <LazyDialog name="who" load={() => import("../features/players/who-dialog")}>
          {({ WhoDialog }) => <WhoDialog />}
        </LazyDialog>
      )}
    </>
  );
}

export function Bar(): JSX.Element {
  const texts = useTranslation(SHELL_MESSAGES);
  const { section: current, rules = "" } = useSite().page.value;
  return (
    <header>
      <div class="bar">
        <Brand title={TITLES[rules] ?? "Sinapsis"} />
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
