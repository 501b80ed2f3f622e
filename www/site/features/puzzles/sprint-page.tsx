/** The sprint: its rules and the player's best, the run itself, and then how it went. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../../play/random";
import { chosenGame } from "../../model/chosen-game";
import { toFragment } from "../../model/links/routes";
import { bestSprint } from "../../model/progress/sprints";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { ARRIVAL } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { PUZZLE_MESSAGES, SPRINT_MESSAGES } from "./messages";
import { PracticePage } from "./practice-page";
import { ratedPuzzles } from "./rated-puzzles";
import { lastRun, missesOf, type Run, scoreOf, secondsLeft, startRun } from "./sprint";
import { SprintBoard } from "./sprint-board";

/** A tap that was meant for the board as the time ran out must not start another run. */
const SETTLE_MS = 700;

function Missed({ run }: { run: Run }): JSX.Element {
  const [texts, { winIn }] = [useTranslation(SPRINT_MESSAGES), useTranslation(PUZZLE_MESSAGES)];
  const missed = ratedPuzzles(run.rules).filter(({ id }) => missesOf(run).includes(id));
  return (
    <ul class="list">
      {missed.map(({ id, plies }, i) => (
        <LinkCard
          key={id}
          href={toFragment({ puzzle: id })}
          icon="restart"
          title={`${i + 1}. ${winIn(plies)}`}
          description={texts.missed}
        />
      ))}
    </ul>
  );
}

export function SprintPage({ rules: asked }: { rules?: string }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(SPRINT_MESSAGES);
  const [rules] = useState(() => chosenGame(store, asked));
  const [run, best] = [lastRun(store, rules), bestSprint(store.person, rules)];
  // `null` while the board is shown, which outlasts the run by the moment in which its last puzzle is seen.
  const [shownAt, setShownAt] = useState(run && secondsLeft(run) > 0 ? null : 0);
  if (run && shownAt === null) return <SprintBoard run={run} onOver={() => setShownAt(performance.now())} />;
  const start = (): void => {
    startRun(store, rules, randomSeed());
    setShownAt(null);
  };
  const ignoreStrayTap = (event: Event): void => {
    if (!shownAt || performance.now() - shownAt >= SETTLE_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const isRecord = run && scoreOf(run) > run.toBeat && scoreOf(run) === best;
  return (
    <PracticePage title={texts.title} place={PLACES.sprint}>
      <div class="sprint" onClickCapture={ignoreStrayTap}>
        <section class="card sprint-card" {...(run && ARRIVAL)}>
          {run && <h2>{texts.score(scoreOf(run))}</h2>}
          <p class={isRecord ? "best record" : "best"}>
            <Icon name="championship" />
            {isRecord ? texts.newBest : best > 0 ? texts.best(best) : texts.noBest}
          </p>
          <p class="note">{texts.rules}</p>
          <button type="button" class="primary" onClick={start}>
            {run ? texts.again : texts.start}
          </button>
        </section>
        {run && missesOf(run).length > 0 && <Missed run={run} />}
      </div>
    </PracticePage>
  );
}
