/** The tournaments on this device. */

import type { JSX } from "preact";
import { titleOf } from "../../../view/rule-picker";
import { toFragment } from "../../model/links/routes";
import { tournamentTable } from "../../model/tournaments/kinds";
import { FileButton } from "../../ui/buttons";
import { CardList } from "../../ui/card-list";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { COACH_ENTRY, TOURNAMENTS_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { readTextFile } from "../../ui/text-file";
import { useDates } from "../../ui/use-dates";
import { deskAddress, NEW_TOURNAMENT } from "./addresses";
import { DESK_MESSAGES } from "./messages";
import { openFile } from "./open-file";

/** `isMissing` if the address named a tournament that is not here. */
export function TournamentsPage({
  isMissing,
  backup,
}: {
  isMissing?: boolean;
  backup: JSX.Element;
}): JSX.Element {
  const site = useSite();
  const [texts, dates] = [useTranslation(DESK_MESSAGES), useDates()];
  const table = tournamentTable(site.store.database);
  const tournaments = table
    .list()
    .map(({ id, title, rules }) => ({ id, title, rules, changed: table.timeOf(id) }))
    .sort((a, b) => b.changed - a.changed);
  const onFile = (file: File): void =>
    void readTextFile(site, file).then((text) => (text === null ? undefined : openFile(site, text)));
  return (
    <Page title={useTranslation(TOURNAMENTS_ENTRY).title} section="more" place={PLACES.tournaments}>
      <BackLink to={{ page: "coach" }} label={useTranslation(COACH_ENTRY).title} />
      {isMissing && (
        <p class="problem" role="alert">
          {texts.list.missing}
        </p>
      )}
      <section>
        {tournaments.length === 0 && <p>{texts.list.intro}</p>}
        <a class="call primary" href={toFragment(NEW_TOURNAMENT)}>
          <Icon name="newGame" />
          {texts.plan.title}
        </a>
        <CardList name="tournaments" items={tournaments}>
          {({ id, title, rules, changed }) => (
            <LinkCard
              key={id}
              href={toFragment(deskAddress("rounds", id))}
              icon="championship"
              title={title || texts.untitled}
              description={`${titleOf(rules)} · ${dates.format(changed)}`}
            />
          )}
        </CardList>
        <FileButton onFile={onFile} />
      </section>
      {tournaments.length > 0 && backup}
    </Page>
  );
}
