/** The menu: everything that is not on the first screen, and the site's own settings. */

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
import { PRINT_MESSAGES } from "../features/print/messages";
import { RATINGS_PAGE_MESSAGES } from "../features/ratings/messages";
import { STUDIES_MESSAGES } from "../features/studies/messages";
import { toFragment } from "../model/links/routes";
import { Choices } from "../ui/fields";
import { LinkCard } from "../ui/link-card";
import { APPEARANCE_MESSAGES, COACH_ENTRY, LANGUAGE_OPTIONS, LIVE_ENTRY } from "../ui/messages";
import { Page } from "../ui/page";
import { SERVER_MESSAGES } from "../ui/server/messages";
import { AddressChoice } from "../ui/share/address-question";
import { useMessages, useSite, useTranslation } from "../ui/site";
import { SHELL_MESSAGES } from "./messages";

const PAGES = [
  ["live", LIVE_ENTRY],
  ["ladder", LADDER_MESSAGES],
  ["ratings", RATINGS_PAGE_MESSAGES],
  ["history", HISTORY_MESSAGES],
  ["studies", STUDIES_MESSAGES],
  ["open", OPEN_MESSAGES],
  ["print", PRINT_MESSAGES],
  ["coach", COACH_ENTRY],
  ["clubs", CLUB_MESSAGES],
] as const;

export function MorePage({ importer }: { importer: Importer }): JSX.Element {
  const { store, language, chosenLanguage, liveServer } = useSite();
  const texts = useTranslation(APPEARANCE_MESSAGES);
  const [title, description] = useTranslation(PLAY_MESSAGES).championship;
  const { theme = "" } = store.appearance;
  return (
    <Page title={useTranslation(SHELL_MESSAGES).nav.more} section="more">
      <ul class="list">
        <LinkCard
          href={toFragment(CHAMPIONSHIP_LINK)}
          icon="championship"
          title={title}
          description={description}
        />
        {PAGES.filter(([page]) => page !== "live" || liveServer.isAnswering.value).map(([page, entry]) => (
          <LinkCard
            key={page}
            href={toFragment({ page })}
            icon={page === "studies" ? "edit" : page}
            title={entry(language.value).title}
            description={entry(language.value).description}
          />
        ))}
        {liveServer.isAnswering.value && (
          <LinkCard
            href={toFragment({ page: "join" })}
            icon="people"
            {...SERVER_MESSAGES(language.value).join}
          />
        )}
      </ul>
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
      <PlayersSection />
      <AddressChoice />
      <BackupSection onFile={(file) => importer.openFiles([file])} />
      <p class="note">{useMessages().rules.credit}</p>
    </Page>
  );
}
