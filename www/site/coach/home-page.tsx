/** The one way in for a coach: their sets, their classes, and the field that takes hand-ins. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomId } from "../../play/random";
import { toFragment } from "../links";
import { useSite, useTranslation } from "../site";
import { classTable, handInTable, setTable } from "../store/homework";
import { CardList } from "../ui/card-list";
import { Icon } from "../ui/icon";
import { LinkCard } from "../ui/link-card";
import { COACH_ENTRY, TOURNAMENTS_ENTRY, useLabels } from "../ui/messages";
import { LIST_MESSAGES } from "../ui/names/messages";
import { Page } from "../ui/page";
import { useStyles } from "../ui/use-styles";
import { coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { Inbox } from "./inbox";
import { COACH_MESSAGES } from "./messages";

export function CoachHome(): JSX.Element {
  const { keptHere } = useLabels();
  useStyles(css);
  const { local } = useSite().store;
  const [texts, { count }] = [useTranslation(COACH_MESSAGES), useTranslation(LIST_MESSAGES)];
  const [newId] = useState(randomId);
  const sets = setTable(local)
    .list()
    .sort((a, b) => b.changed - a.changed || b.id.localeCompare(a.id));
  const classes = classTable(local)
    .list()
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  return (
    <Page title={useTranslation(COACH_ENTRY).title} section="more">
      <section>
        <h2>{texts.home.homework}</h2>
        {sets.length === 0 && (
          <ol class="how">
            {texts.home.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        <a class="call primary" href={toFragment(coachAddress("puzzles", newId))}>
          <Icon name="newGame" />
          {texts.home.newSet}
        </a>
        <CardList name="sets" items={sets}>
          {({ id, title, items }) => {
            const handIns = handInTable(local, id).ids().length;
            return (
              <LinkCard
                key={id}
                href={toFragment(coachAddress(handIns > 0 ? "results" : "puzzles", id))}
                icon="coach"
                title={title || texts.set.untitled}
                description={`${texts.set.count(items.length)} · ${texts.home.handIns(handIns)}`}
              />
            );
          }}
        </CardList>
        <Inbox />
      </section>
      <ul class="list">
        <LinkCard
          href={toFragment({ page: "tournaments" })}
          icon="championship"
          {...useTranslation(TOURNAMENTS_ENTRY)}
        />
      </ul>
      <section>
        <h2>{texts.home.classes}</h2>
        {classes.length > 0 && (
          <ul class="list">
            {classes.map(({ id, title, members }) => (
              <LinkCard
                key={id}
                href={toFragment(coachAddress("class", id))}
                icon="people"
                title={title || texts.class.untitled}
                description={count(members.length)}
              />
            ))}
          </ul>
        )}
        <a class="call" href={toFragment(coachAddress("class", newId))}>
          <Icon name="newGame" />
          {texts.home.newClass}
        </a>
      </section>
      <p class="note">{keptHere}</p>
    </Page>
  );
}
