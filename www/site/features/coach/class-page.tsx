/** A class: its season, its ready weeks, its pupils and its place on the server. */

import type { JSX } from "preact";
import { classTable } from "../../model/rosters/classes";
import { Collisions } from "../../ui/collisions";
import { COACH_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink, Tabs } from "../../ui/tabs";
import { useStyles } from "../../ui/use-styles";
import type { ClassView } from "./addresses";
import { COACH_HOME, coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { COACH_MESSAGES } from "./messages";
import { PupilsView } from "./pupils-view";
import seasonCss from "./season/season.css?inline";
import { SeasonView } from "./season/season-view";
import { WeeksView } from "./season/weeks-view";
import { ServerView, SyncProblem } from "./server/server-view";

const VIEWS = { season: SeasonView, weeks: WeeksView, class: PupilsView, server: ServerView };

export function ClassPage({ id, view }: { id: string; view: ClassView }): JSX.Element {
  useStyles(css + seasonCss);
  const { store, liveServer } = useSite();
  const texts = useTranslation(COACH_MESSAGES).class;
  const classes = classTable(store.database);
  const [title, View] = [classes.get(id)?.title || texts.untitled, VIEWS[view]];
  const { server: _server, ...withoutServer } = texts.tabs;
  return (
    <Page title={title} section="more" place={PLACES.coach}>
      <BackLink to={COACH_HOME} label={useTranslation(COACH_ENTRY).title} />
      <Tabs<ClassView>
        label={title}
        tabs={liveServer.isExpected ? texts.tabs : withoutServer}
        current={view}
        addressOf={(name) => coachAddress(name, id)}
      />
      <Collisions
        table={classes}
        id={id}
        describe={(field, value) => (field === "title" ? String(value) : undefined)}
      />
      {view !== "server" && <SyncProblem id={id} />}
      <View id={id} />
    </Page>
  );
}
