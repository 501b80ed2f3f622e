/** What a class opens on: this week's work, the grid, who needs help, and the shortlist. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toFragment } from "../../../model/links/routes";
import { classTable } from "../../../model/rosters/classes";
import type { PupilSeason, Season } from "../../../model/season/season";
import { shortlistOf } from "../../../model/season/season";
import { fileNameFrom } from "../../../model/text";
import { PrintLink } from "../../../ui/buttons";
import { CardList } from "../../../ui/card-list";
import type { IconName } from "../../../ui/icon";
import { LinkCard } from "../../../ui/link-card";
import { useLabels } from "../../../ui/messages";
import { useSite, useTranslation } from "../../../ui/site";
import { ExportButtons } from "../../../ui/table-export";
import { coachAddress, pupilAddress } from "../addresses";
import { COACH_MESSAGES } from "../messages";
import { SeasonGrid } from "./season-grid";
import { useRatingColumns } from "./use-rating-columns";
import { useSeason, useSeasonTexts } from "./use-season";
import { CurrentWeek } from "./week-card";

function PupilCard({
  id,
  pupil,
  icon,
  note,
}: {
  id: string;
  pupil: PupilSeason;
  icon: IconName;
  note: string;
}): JSX.Element {
  return (
    <LinkCard
      href={toFragment(pupilAddress("pupil", id, pupil.id))}
      icon={icon}
      title={pupil.name}
      description={note}
    />
  );
}

function Advice({ id, season }: { id: string; season: Season }): JSX.Element {
  const [texts, { labelled }] = [useSeasonTexts(), useLabels()];
  const [needy, shortlist] = [season.pupils.filter(({ concern }) => concern), shortlistOf(season)];
  const evidence = ({ homework, placings }: PupilSeason): string =>
    [
      homework !== null && texts.homeworkShare(texts.percent(homework)),
      placings.length > 0 && labelled(texts.tournaments, placings.slice(-3).map(texts.placingOf).join(", ")),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <div class="halves">
      <section aria-label={texts.needHelp}>
        <h2>{texts.needHelp}</h2>
        {needy.length === 0 && <p class="note">{texts.nobody}</p>}
        <CardList name="needy" items={needy}>
          {(pupil) => (
            <PupilCard
              key={pupil.id}
              id={id}
              pupil={pupil}
              icon="person"
              note={texts.concerns[pupil.concern ?? "low"]}
            />
          )}
        </CardList>
      </section>
      {shortlist.length > 0 && (
        <section aria-label={texts.shortlist}>
          <h2>{texts.shortlist}</h2>
          <CardList name="shortlist" items={shortlist}>
            {(pupil) => (
              <PupilCard key={pupil.id} id={id} pupil={pupil} icon="championship" note={evidence(pupil)} />
            )}
          </CardList>
          <p class="note">{texts.shortlistNote}</p>
        </section>
      )}
    </div>
  );
}

function Exports({ id, season: { weeks, pupils } }: { id: string; season: Season }): JSX.Element {
  const [texts, all] = [useSeasonTexts(), useTranslation(COACH_MESSAGES)];
  const { title = "" } = classTable(useSite().store.database).get(id) ?? {};
  const ratings = useRatingColumns(pupils);
  // No cell is written as "3/20", which a spreadsheet would turn into a date.
  const rows = (): (string | number)[][] => [
    [
      all.results.name,
      ...weeks.map((week) => `${texts.titleOf(week)} (${week.items.length})`),
      texts.trend,
      texts.weakest,
      texts.tournaments,
      texts.needHelp,
      ...ratings.map((column) => column.title),
    ],
    ...pupils.map((pupil) => [
      pupil.name,
      ...pupil.work.map((work) => work?.right ?? ""),
      pupil.trend ? texts.trends[pupil.trend] : "",
      texts.themeOf(pupil),
      pupil.placings.map(texts.placingOf).join(", "),
      pupil.concern ? texts.concerns[pupil.concern] : "",
      ...ratings.map((column) => column.of(pupil)?.value ?? ""),
    ]),
  ];
  return (
    <div class="pills">
      <PrintLink to={pupilAddress("report", id)} />
      <ExportButtons name={fileNameFrom(title, all.class.untitled)} rows={rows} />
    </div>
  );
}

export function SeasonView({ id }: { id: string }): JSX.Element {
  const [texts, all, season] = [useSeasonTexts(), useTranslation(COACH_MESSAGES), useSeason(id)];
  const grid = useMemo(() => <SeasonGrid id={id} season={season} />, [season]);
  const hasResults = season.weeks.length > 0 || season.pupils.some(({ placings }) => placings.length > 0);
  if (season.pupils.length === 0)
    return (
      <ul class="list">
        <LinkCard
          href={toFragment(coachAddress("class", id))}
          icon="people"
          title={all.class.add}
          description={texts.noPupils}
        />
      </ul>
    );
  return (
    <>
      <CurrentWeek id={id} />
      {hasResults ? (
        <>
          <section>
            <CardList name="unknown" items={season.weeks.filter(({ unknown }) => unknown > 0)}>
              {(week) => (
                <LinkCard
                  key={week.id}
                  href={toFragment(coachAddress("results", week.id))}
                  icon="showWhy"
                  title={texts.titleOf(week)}
                  description={texts.unknown(week.unknown)}
                />
              )}
            </CardList>
            {grid}
            <p class="note">{texts.key}</p>
            <Exports id={id} season={season} />
          </section>
          <Advice id={id} season={season} />
        </>
      ) : (
        <p>{texts.empty}</p>
      )}
    </>
  );
}
