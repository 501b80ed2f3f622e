/** One tournament: its rounds, its standings, its players and its projector. */

import type { JSX } from "preact";
import { fileNameFrom } from "../../model/text";
import { DeleteButton } from "../../ui/buttons";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { TOURNAMENTS_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useHostedRemoval } from "../../ui/server/use-hosted-removal";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink, Tabs } from "../../ui/tabs";
import { TitleField } from "../../ui/title-field";
import { useStyles } from "../../ui/use-styles";
import { type DeskTab, deskAddress, TOURNAMENT_LIST } from "./addresses";
import { DeskCollisions } from "./collisions";
import css from "./desk.css?inline";
import { toFile } from "./desk-file";
import type { DeskProps } from "./desk-props";
import { DESK_MESSAGES } from "./messages";
import { PlayersView } from "./players-view";
import { ControlsView } from "./projector/controls-view";
import { RoundView } from "./round-view";
import { StandingsView } from "./standings/standings-view";

const VIEWS = { rounds: RoundView, standings: StandingsView, players: PlayersView, display: ControlsView };

export function DeskPage({ view, ...props }: DeskProps & { view: DeskTab }): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const { untitled, desk: texts, plan } = useTranslation(DESK_MESSAGES);
  const { desk, state } = props;
  const [title, View] = [state.title || untitled, VIEWS[view]];
  const save = (): void =>
    download(
      `${fileNameFrom(title, untitled)}.json`,
      new Blob([toFile(state)], { type: "application/json" }),
    );
  const removeHosted = useHostedRemoval(desk.id);
  const remove = (): void => {
    router.redirect(TOURNAMENT_LIST);
    removeHosted(title, () => desk.remove());
  };
  const saveButton = (
    <button type="button" onClick={save}>
      <Icon name="download" />
      {texts.save}
    </button>
  );
  return (
    <Page title={title} section="more" place={PLACES.tournaments}>
      <BackLink to={TOURNAMENT_LIST} label={useTranslation(TOURNAMENTS_ENTRY).title} />
      <Tabs label={title} tabs={texts.tabs} current={view} addressOf={(name) => deskAddress(name, desk.id)} />
      {store.database.status.value === "failed" && (
        <section class="problem unsaved" role="alert">
          {texts.unsaved}
          {saveButton}
        </section>
      )}
      <DeskCollisions desk={desk} state={state} />
      <View {...props} />
      <details class="desk-options">
        <summary>{texts.options}</summary>
        <section>
          <TitleField example={plan.example} value={state.title} onChange={(typed) => desk.setTitle(typed)} />
          {saveButton}
          <DeleteButton label={texts.remove} onDelete={remove} />
        </section>
      </details>
    </Page>
  );
}
