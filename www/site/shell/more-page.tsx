/** The menu: a player's own places and settings, and below them the ways in for a coach and a club. */

import type { JSX } from "preact";
import { BackupSection } from "../features/backup/backup-section";
import { CLUB_MESSAGES } from "../features/clubs/messages";
import { HISTORY_MESSAGES } from "../features/history/messages";
import { LADDER_MESSAGES } from "../features/ladder/messages";
import type { Importer } from "../features/open/importer";
import { OPEN_MESSAGES } from "../features/open/messages";
import { CHAMPIONSHIP_LINK } from "../features/play/championship";
import { PLAY_MESSAGES } from "../features/play/messages";
import { PlayersSection } from "../features/players/players-section";
import { RATINGS_PAGE_MESSAGES } from "../features/ratings/messages";
import { STUDIES_MESSAGES } from "../features/studies/messages";
import type { Route } from "../model/links/routes";
import { Choices } from "../ui/fields";
import { APPEARANCE_MESSAGES, COACH_ENTRY, LANGUAGE_OPTIONS, LIVE_ENTRY } from "../ui/messages";
import { Page } from "../ui/page";
import { PlaceCard } from "../ui/place-card";
import { PLACES } from "../ui/places";
import { SERVER_MESSAGES } from "../ui/server/messages";
import { AddressChoice } from "../ui/share/address-question";
import { useMessages, useSite, useTranslation } from "../ui/site";
import { SHELL_MESSAGES } from "./messages";

const PLAYER_PAGES = [
  ["history", HISTORY_MESSAGES],
  ["ladder", LADDER_MESSAGES],
  ["ratings", RATINGS_PAGE_MESSAGES],
  ["open", OPEN_MESSAGES],
] as const;

function PlayerPlaces(): JSX.Element {
  const { store, language, liveServer } = useSite();
  const [title, description] = useTranslation(PLAY_MESSAGES).championship;
  const card = (
    page: keyof typeof PLACES & Route["page"],
    texts: { title: string; description: string },
  ): JSX.Element => (
    <PlaceCard
      key={page}
      to={{ page }}
      place={PLACES[page]}
      title={texts.title}
      description={texts.description}
    />
  );
  return (
    <ul class="list places">
      {PLAYER_PAGES.map(([page, texts]) => card(page, texts(language.value)))}
      <PlaceCard to={CHAMPIONSHIP_LINK} place={PLACES.championship} title={title} description={description} />
      {liveServer.isAnswering.value && [
        card("live", LIVE_ENTRY(language.value)),
        card("join", SERVER_MESSAGES(language.value).join),
      ]}
      {store.studies.list().length > 0 && card("studies", STUDIES_MESSAGES(language.value))}
    </ul>
  );
}

export function MorePage({ importer }: { importer: Importer }): JSX.Element {
  const { store, chosenLanguage } = useSite();
  const texts = useTranslation(APPEARANCE_MESSAGES);
  const { theme = "" } = store.appearance;
  return (
    <Page title={useTranslation(SHELL_MESSAGES).nav.more} section="more">
      <PlayerPlaces />
      <PlayersSection />
      <Choices
        label={texts.language}
        options={LANGUAGE_OPTIONS}
        value={chosenLanguage.value}
        onChange={(lang) => store.chooseAppearance("lang", lang)}
      />
      <Choices
        label={texts.theme}
        options={Object.entries(texts.themes)}
        value={Object.hasOwn(texts.themes, theme) ? theme : "auto"}
        onChange={(chosen) => store.chooseAppearance("theme", chosen)}
      />
      <Choices
        label={texts.sound}
        options={Object.entries(texts.sounds)}
        value={store.device.sound ?? "off"}
        onChange={(sound) => store.setDevice({ sound })}
      />
      <ul class="list">
        <PlaceCard {...useTranslation(COACH_ENTRY)} to={{ page: "coach" }} place={PLACES.coach} />
        <PlaceCard {...useTranslation(CLUB_MESSAGES)} to={{ page: "clubs" }} place={PLACES.clubs} />
      </ul>
      <AddressChoice />
      <BackupSection onFile={(file) => importer.openFiles([file])} />
      <p class="note">{useMessages().rules.credit}</p>
    </Page>
  );
}
