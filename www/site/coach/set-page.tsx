/** One set: its puzzles, its link and its results. */
import type { JSX } from "preact";
import { useSite, useTranslation } from "../site";
import { COACH_ENTRY } from "../ui/messages";
import { Page } from "../ui/page";
import { BackLink, Tabs } from "../ui/tabs";
import { useStyles } from "../ui/use-styles";
import { COACH_HOME, coachAddress, type SetView } from "./addresses";
import css from "./coach.css?inline";
import { getSet } from "./coach-store";
import { LinkView } from "./link-view";
import marksCss from "./marks.css?inline";
import { COACH_MESSAGES } from "./messages";
import { PuzzlesView } from "./puzzles-view";
import { ResultsView } from "./results-view";

const VIEWS = { puzzles: PuzzlesView, link: LinkView, results: ResultsView };

export function SetPage({ id, view }: { id: string; view: SetView }): JSX.Element {
  useStyles(css + marksCss);
  const texts = useTranslation(COACH_MESSAGES).set;
  const set = getSet(useSite().store.local, id);
  const [title, View] = [set.title || texts.untitled, VIEWS[view]];
  return (
    <Page title={title} section="more">
      <BackLink to={COACH_HOME} label={useTranslation(COACH_ENTRY).title} />
      <Tabs label={title} tabs={texts.tabs} current={view} addressOf={(name) => coachAddress(name, id)} />
      <View id={id} set={set} />
    </Page>
  );
}
