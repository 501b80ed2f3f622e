/** From a game and a championship's date to the weeks that lead there. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../../../engine/collection";
import { TITLES } from "../../../../view/rule-picker";
import { chosenGame, SCHOOL_GAME } from "../../../model/chosen-game";
import { changeClass, classTable } from "../../../model/rosters/classes";
import { currentWeek, MAX_WEEKS, replan, weeksAfter } from "../../../model/season/ready-weeks";
import { Choices } from "../../../ui/fields";
import { useMessages, useSite, useTranslation } from "../../../ui/site";
import { COACH_MESSAGES } from "../messages";
import { useReadyWeeks, WeekCard } from "./week-card";

export function WeeksView({ id }: { id: string }): JSX.Element {
  const { store } = useSite();
  const { database } = store;
  const [texts, messages, weeks] = [useTranslation(COACH_MESSAGES).weeks, useMessages(), useReadyWeeks(id)];
  const { plan } = classTable(database).get(id) ?? {};
  const [draft, setDraft] = useState<{ rules?: string; end?: string }>({});
  const { rules = plan?.rules ?? chosenGame(store, "", SCHOOL_GAME), end = plan?.end ?? "" } = draft;
  const [today, [opened]] = [localDate(), useState(() => currentWeek(weeks)?.number ?? 1)];
  const latest = weeksAfter(replan(plan, rules, end).start, MAX_WEEKS);
  const [problem, setProblem] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const isWrong = !(end.length === today.length && today <= end && end <= latest);
    setProblem(isWrong);
    if (isWrong) return;
    changeClass(database, id, { plan: replan(plan, rules, end) });
    setDraft({});
  };
  return (
    <>
      <form class="season-plan" onSubmit={submit} noValidate>
        {!plan && <p>{texts.about}</p>}
        <div class="halves">
          <Choices
            label={messages.settings.game}
            options={Object.entries(TITLES)}
            value={rules}
            onChange={(chosen) => setDraft({ ...draft, rules: chosen })}
          />
          <label class="labelled">
            {texts.date}
            <input
              type="date"
              min={today}
              max={latest}
              value={end}
              onInput={({ currentTarget }) => setDraft({ ...draft, end: currentTarget.value })}
            />
          </label>
        </div>
        <p class="problem" role="alert">
          {problem && texts.wrongDate(MAX_WEEKS)}
        </p>
        {(plan?.rules !== rules || plan.end !== end) && (
          <button type="submit" class="primary">
            {texts.plan}
          </button>
        )}
      </form>
      {weeks.length > 0 && (
        <section>
          {weeks.map((week, i) => (
            <WeekCard
              key={week.id}
              id={id}
              week={week}
              before={weeks[i - 1]}
              isOpen={week.number === opened}
            />
          ))}
        </section>
      )}
    </>
  );
}
