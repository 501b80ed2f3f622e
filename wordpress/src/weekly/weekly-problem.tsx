/** All of the weekly problem, as the site has it at this moment. */

import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dayInWords } from "../../../www/messages/dates";
import { AnswerForm } from "./answer-form";
import type { Context } from "./context";
import { forgetRemoved } from "./memory";
import { WEEKLY_MESSAGES } from "./messages";
import { Ladder, Solution } from "./results";
import { getWeekly, type Weekly } from "./route";

function WeeklyProblem(context: Context): JSX.Element {
  const { route, texts } = context;
  const [choice, setChoice] = useState<Record<string, string>>({});
  const [weekly, setWeekly] = useState<Weekly>();
  const [fault, setFault] = useState<"closed" | "no-reply" | null>(null);
  const [, redraw] = useState({});
  const alert = useRef<HTMLParagraphElement>(null);
  const choose = (changes: Record<string, string>): void => setChoice((own) => ({ ...own, ...changes }));
  useEffect(() => {
    let isWanted = true;
    const show = (reply: Weekly): void => {
      setWeekly(reply);
      setFault((own) => (own === "closed" ? own : null));
    };
    Promise.all([getWeekly(route, choice), forgetRemoved(route)]).then(
      ([reply]) => isWanted && show(reply),
      () => isWanted && setFault("no-reply"),
    );
    // A phone keeps a tab for weeks.
    const refresh = (): void => void (document.hidden || choose({}));
    document.addEventListener("visibilitychange", refresh);
    return () => {
      isWanted = false;
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [choice]);
  const onClosed = (): void => {
    setFault("closed");
    alert.current?.scrollIntoView({ block: "center" });
    choose({});
  };
  return (
    <div class="sinapsis-weekly" lang={texts.locale}>
      <p class="sinapsis-message" role="alert" ref={alert}>
        {fault && texts.refusals[fault]}
      </p>
      {fault === "no-reply" && (
        <button type="button" onClick={() => choose({})}>
          {texts.retry}
        </button>
      )}
      {weekly?.open.map((problem) => (
        <AnswerForm
          {...context}
          key={problem.id}
          problem={problem}
          onClosed={onClosed}
          onRemembered={() => redraw({})}
        />
      ))}
      {weekly?.open.length === 0 && (
        <section>
          <h2>{texts.title}</h2>
          <p>{weekly.next ? texts.next(dayInWords(weekly.next, texts.locale)) : texts.none}</p>
        </section>
      )}
      {weekly && <Solution {...context} weekly={weekly} onChoose={choose} />}
      {weekly && <Ladder {...context} weekly={weekly} onChoose={choose} />}
    </div>
  );
}

/** It gives what ends it. */
export function showWeekly(wrapper: HTMLElement, route: string, board: Context["board"]): () => void {
  render(<WeeklyProblem route={route} board={board} texts={WEEKLY_MESSAGES(board.lang)} />, wrapper);
  return () => render(null, wrapper);
}
