/** One problem of the queue: its position, its dates, and what can be done to it. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { moveInWords } from "../moves";
import { AnswerList } from "./answer-list";
import type { Change, Problem, Queue } from "./route";
import { postponed, removed, swapped, waitingIn } from "./schedule";
import type { Act } from "./use-actions";
import { shortDay, texts } from "./words";

/** What it holds is made only once it is open. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

interface ProblemCardProps {
  queue: Queue;
  problem: Problem;
  act: Act;
  onChange(changes: Change[], said: string): void;
}

export function ProblemCard({ queue, problem, act, onChange }: ProblemCardProps): JSX.Element {
  const { id, title, position, opens, reveals, keys, reason } = problem;
  const waiting = waitingIn(queue);
  const place = waiting.indexOf(problem);
  const earlier = waiting[place - 1];
  const saveDates = (event: Event): void => {
    event.preventDefault();
    onChange(
      [{ id, ...Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) }],
      texts.saved,
    );
  };
  const action = (label: string, changes: Change[], said = texts.saved): JSX.Element => (
    <button type="button" class="button" onClick={() => onChange(changes, said)}>
      {label}
    </button>
  );
  return (
    <li aria-labelledby={`sinapsis-${id}`}>
      <h3 id={`sinapsis-${id}`}>
        {shortDay(opens)} – {shortDay(reveals)}
        {place < 0 && reveals > queue.today && <mark>{texts.open}</mark>}
      </h3>
      <p class="description">{title || texts.untitled}</p>
      <sinapsis-game mode="diagram" theme="light" hide="numbers" moves={position} />
      <div class="sinapsis-row">
        {earlier && action(texts.earlier, swapped(problem, earlier))}
        {place >= 0 && action(texts.postpone, postponed(queue, problem))}
        {action(texts.removeProblem, removed(queue, problem), texts.removed)}
      </div>
      {place < 0 && (
        <Fold title={texts.answers}>
          <AnswerList problem={problem} act={act} />
        </Fold>
      )}
      <Fold title={texts.solution}>
        <p>
          <b>{keys.map(moveInWords).join(", ")}.</b> {reason}
        </p>
      </Fold>
      <Fold title={texts.dates}>
        <form class="sinapsis-row" key={opens + reveals} onSubmit={saveDates}>
          {(["opens", "reveals"] as const).map((name) => (
            <label class="sinapsis-field" key={name}>
              {texts[name]}
              <input type="date" name={name} required max="9999-12-31" defaultValue={problem[name]} />
            </label>
          ))}
          <button type="submit" class="button">
            {texts.save}
          </button>
        </form>
      </Fold>
    </li>
  );
}
