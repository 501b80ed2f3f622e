/** The pupils by the weeks. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toFragment } from "../../../model/links/routes";
import type { Season, Week, WeekWork } from "../../../model/season/season";
import { RATING_MESSAGES } from "../../../ui/ratings/messages";
import { useTranslation } from "../../../ui/site";
import { useDates } from "../../../ui/use-dates";
import { coachAddress, pupilAddress } from "../addresses";
import { COACH_MESSAGES } from "../messages";
import { useRatingColumns } from "./use-rating-columns";
import { useSeasonTexts } from "./use-season";

const TREND_SIGNS = { rising: "↗", steady: "→", falling: "↘" };

function WorkCell({ week, work }: { week: Week; work: WeekWork | null }): JSX.Element {
  const { notHandedIn } = useTranslation(COACH_MESSAGES).results;
  if (!work)
    return (
      <td class="week-mark" aria-label={notHandedIn}>
        {week.isOpen ? "" : "–"}
      </td>
    );
  const [total, isBegun] = [week.items.length, week.isOpen && !work.isFinished];
  const level = isBegun
    ? "begun"
    : work.right >= 0.75 * total
      ? "high"
      : work.right >= total / 2
        ? "middle"
        : "low";
  return (
    <td class="week-mark" data-level={level}>
      <span>{`${work.right}/${total}${isBegun ? "…" : ""}`}</span>
    </td>
  );
}

export function SeasonGrid({ id, season: { weeks, pupils } }: { id: string; season: Season }): JSX.Element {
  const [texts, { results }, dates] = [
    useSeasonTexts(),
    useTranslation(COACH_MESSAGES),
    useDates({ day: "numeric", month: "short" }),
  ];
  const [ratings, { provisional }] = [useRatingColumns(pupils), useTranslation(RATING_MESSAGES)];
  const scroller = useRef<HTMLDivElement>(null);
  // The latest weeks come into view, with as much of what follows them as there is room for.
  useLayoutEffect(() => {
    const box = scroller.current;
    const [names, last] = [
      box?.querySelector("th"),
      box?.querySelector<HTMLElement>(`th:nth-child(${weeks.length + 1})`),
    ];
    if (box && names && last)
      box.scrollLeft =
        last.offsetLeft - names.offsetWidth - Math.max(2 * last.offsetWidth, box.clientWidth / 3);
  }, [weeks.length]);
  return (
    <div class="table-scroll" ref={scroller}>
      <table class="data-table season">
        <thead>
          <tr>
            <th scope="col">{results.name}</th>
            {weeks.map((week, i) => (
              <th key={week.id} scope="col">
                <a href={toFragment(coachAddress("results", week.id))} title={texts.titleOf(week)}>
                  {i + 1}
                  <small>{dates.format(week.time)}</small>
                  <span class="spoken">{texts.titleOf(week)}</span>
                </a>
              </th>
            ))}
            <th scope="col">{texts.trend}</th>
            <th scope="col">{texts.weakest}</th>
            <th scope="col">{texts.tournaments}</th>
            {ratings.map(({ title }) => (
              <th key={title} scope="col" class="rating">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <a href={toFragment(pupilAddress("pupil", id, pupil.id))}>
                  <bdi>{pupil.name}</bdi>
                </a>
              </th>
              {weeks.map((week, i) => (
                <WorkCell key={week.id} week={week} work={pupil.work[i] ?? null} />
              ))}
              <td class="trend" data-trend={pupil.trend}>
                {pupil.trend && (
                  <span role="img" aria-label={texts.trends[pupil.trend]} title={texts.trends[pupil.trend]}>
                    {TREND_SIGNS[pupil.trend]}
                  </span>
                )}
              </td>
              <td class="words">{texts.themeOf(pupil)}</td>
              <td class="words">{pupil.placings.slice(-3).map(texts.placingOf).join(" · ")}</td>
              {ratings.map(({ title, of }) => (
                <td key={title}>
                  {of(pupil)?.value}
                  {of(pupil)?.provisional && <abbr title={provisional}>?</abbr>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
