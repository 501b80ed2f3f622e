/** The one way in for a coach: their sets, their classes, and the field that takes hand-ins. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deskCode, listDeskKeys } from "../../model/homework/desk-keys";
import { listSets } from "../../model/homework/sets";
import { toFragment } from "../../model/links/routes";
import { listClasses, listPupils } from "../../model/rosters/classes";
import { newId } from "../../store/new-id";
import { CardList } from "../../ui/card-list";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { COACH_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { Inbox } from "./inbox";
import { COACH_MESSAGES } from "./messages";
import { SetCard } from "./set-card";

export function CoachHome({ backup, tools }: { backup: JSX.Element; tools: JSX.Element }): JSX.Element {
  useStyles(css);
  const { database } = useSite().store;
  const texts = useTranslation(COACH_MESSAGES);
  const [freshId] = useState(newId);
  const [sets, classes, desks] = [
    listSets(database),
    listClasses(database).map((one) => ({ ...one, pupils: listPupils(database, one.id).length })),
    listDeskKeys(database).map(deskCode),
  ];
  return (
    <Page title={useTranslation(COACH_ENTRY).title} section="more" place={PLACES.coach}>
      <section>
        <h2>{texts.home.classes}</h2>
        {classes.length > 0 && (
          <ul class="list">
            {classes.map(({ id, title, pupils }) => (
              <LinkCard
                key={id}
                href={toFragment(coachAddress(pupils > 0 ? "season" : "class", id))}
                icon="people"
                title={title || texts.class.untitled}
                description={texts.class.pupils(pupils)}
              />
            ))}
          </ul>
        )}
        <a class="call" href={toFragment(coachAddress("class", freshId))}>
          <Icon name="newGame" />
          {texts.home.newClass}
        </a>
      </section>
      <section>
        <h2>{texts.home.homework}</h2>
        {sets.length === 0 && (
          <ol class="how">
            {texts.home.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        <a class="call primary" href={toFragment(coachAddress("puzzles", freshId))}>
          <Icon name="newGame" />
          {texts.home.newSet}
        </a>
        <CardList name="sets" items={sets}>
          {(set) => <SetCard key={set.id} {...set} />}
        </CardList>
        <Inbox />
      </section>
      {tools}
      {sets.length + classes.length > 0 && backup}
      {desks.length > 0 && <p class="note">{texts.home.desk(desks.join(" + "))}</p>}
    </Page>
  );
}
