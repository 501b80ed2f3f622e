/** A pupil's record on the screen, and one or all of a class's on paper. */

import type { JSX } from "preact";
import { classTable } from "../../../model/rosters/classes";
import { PrintLink } from "../../../ui/buttons";
import { Page } from "../../../ui/page";
import { Paper, Sheets } from "../../../ui/paper/paper";
import { PrintButton } from "../../../ui/paper/print-button";
import { PLACES } from "../../../ui/places";
import { Redirect } from "../../../ui/redirect";
import { useSite, useTranslation } from "../../../ui/site";
import { BackLink } from "../../../ui/tabs";
import { useDates } from "../../../ui/use-dates";
import { useStyles } from "../../../ui/use-styles";
import { coachAddress, pupilAddress } from "../addresses";
import { COACH_MESSAGES } from "../messages";
import { PupilRecord } from "./pupil-record";
import css from "./season.css?inline";
import { useSeason, useSeasonTexts } from "./use-season";

interface PupilPageProps {
  id: string;
  pupilId: string;
}

export function PupilPage({ id, pupilId }: PupilPageProps): JSX.Element {
  useStyles(css);
  const [texts, all, { weeks, pupils }] = [useSeasonTexts(), useTranslation(COACH_MESSAGES), useSeason(id)];
  const { title } = classTable(useSite().store.database).get(id) ?? {};
  const pupil = pupils.find((one) => one.id === pupilId);
  if (!pupil) return <Redirect to={coachAddress("season", id)} />;
  return (
    <Page title={pupil.name} section="more" place={PLACES.coach}>
      <BackLink to={coachAddress("season", id)} label={title || all.class.untitled} />
      {pupil.concern && <p class="problem">{texts.concerns[pupil.concern]}</p>}
      <PupilRecord weeks={weeks} pupil={pupil} />
      <PrintLink to={pupilAddress("report", id, pupilId)} />
    </Page>
  );
}

export function ReportPage({ id, pupilId }: PupilPageProps): JSX.Element {
  const [all, { weeks, pupils }] = [useTranslation(COACH_MESSAGES), useSeason(id)];
  const title = classTable(useSite().store.database).get(id)?.title || all.class.untitled;
  const note = `${title} · ${useDates({ dateStyle: "medium" }).format()}`;
  const one = pupils.find((pupil) => pupil.id === pupilId);
  return (
    <Page title={one?.name ?? title} section="more" layout="wide">
      <BackLink
        to={one ? pupilAddress("pupil", id, pupilId) : coachAddress("season", id)}
        label={one?.name ?? title}
      />
      <div class="form">
        <PrintButton isReady={pupils.length > 0} />
      </div>
      <Sheets css={css}>
        {(one ? [one] : pupils).map((pupil) => (
          <Paper key={pupil.id} title={pupil.name} note={note} isFlowing>
            <PupilRecord weeks={weeks} pupil={pupil} isPaper pictured={one ? undefined : 1} />
          </Paper>
        ))}
      </Sheets>
    </Page>
  );
}
