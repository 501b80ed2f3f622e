/** The volunteer's page: adds problems, and lists those that are open, waiting and past. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asCodedError } from "../../../www/engine/errors";
import { MESSAGES } from "../../../www/messages";
import { chooseLanguage } from "../../../www/messages/language";
import type { SetPuzzle } from "../../../www/play/puzzle-set";
import { AddForms, MAX_ADDED } from "./add-forms";
import { prepare } from "./prepare";
import { Fold, ProblemCard } from "./problem-card";
import { type Change, changeQueue, getQueue, type Prepared, type Problem, type Queue } from "./route";
import { nextStart, undoing, weekly } from "./schedule";
import { type Say, useActions } from "./use-actions";
import { shortDay, texts } from "./words";

const PAST_PAGE = 12;

async function prepareAll(puzzles: SetPuzzle[], say: Say): Promise<Prepared[]> {
  const prepared: Prepared[] = [];
  for (const [i, puzzle] of puzzles.entries()) {
    say({ text: texts.working(i + 1, puzzles.length) });
    prepared.push(
      await prepare(puzzle, MESSAGES(chooseLanguage(sinapsisQueue.language))).catch((error) => {
        throw Object.assign(asCodedError(error), { puzzle: puzzles.length > 1 ? i + 1 : 0 });
      }),
    );
  }
  return prepared;
}

export function QueuePage(): JSX.Element {
  const [queue, setQueue] = useState<Queue>();
  const [pastShown, setPastShown] = useState(PAST_PAGE);
  const { act, notice } = useActions();
  useEffect(() => void act(async () => setQueue(await getQueue())), []);
  const status = (
    <div class="sinapsis-notice" role="status" data-fault={notice?.isFault}>
      {notice?.text}
      {notice?.undo && (
        <button type="button" class="button" onClick={() => void act(async () => notice.undo?.())}>
          {texts.undo}
        </button>
      )}
    </div>
  );
  if (!queue) return status;

  const undoBy = (changes: Change[]) => async (): Promise<void> => setQueue(await changeQueue(changes));
  const change = (changes: Change[], text: string): void =>
    void act(async (say) => {
      setQueue(await changeQueue(changes));
      say({ text, undo: undoBy(undoing(queue, changes)) });
    });
  const add = (read: () => SetPuzzle[] | Promise<SetPuzzle[]>, start: string): Promise<boolean> =>
    act(async (say) => {
      // Another tab or volunteer may have added some since this page was opened.
      const [puzzles, before] = await Promise.all([read(), getQueue()]);
      const used = new Set(before.problems.map(({ fingerprint }) => fingerprint));
      const fresh = puzzles.filter(({ start: { key } }) => !used.has(key) && used.add(key));
      if (fresh.length > MAX_ADDED) return say({ text: texts.tooMany(MAX_ADDED), isFault: true });
      if (fresh.length === 0)
        return say({ text: puzzles.length === 1 ? texts.known : texts.nothingNew, isFault: true });
      const first = start === nextStart(queue) ? nextStart(before) : start;
      const after = await changeQueue(weekly(await prepareAll(fresh, say), first));
      const added = after.problems.filter(({ id }) => !before.problems.some((known) => known.id === id));
      setQueue(after);
      say({
        text: texts.added(fresh.length, shortDay(first)),
        undo: undoBy(added.map(({ id }) => ({ id, removed: true }))),
      });
    });
  const cards = (problems: Problem[]): JSX.Element => (
    <ul class="sinapsis-cards">
      {problems.map((problem) => (
        <ProblemCard key={problem.id} queue={queue} problem={problem} act={act} onChange={change} />
      ))}
    </ul>
  );
  const coming = queue.problems.filter(({ reveals }) => reveals > queue.today);
  const past = queue.problems.filter((problem) => !coming.includes(problem)).reverse();
  return (
    <>
      <p>{texts.introduction}</p>
      <AddForms queue={queue} onAdd={add} />
      <h2>{texts.queue}</h2>
      {coming.length > 0 ? cards(coming) : <p>{texts.emptyQueue}</p>}
      {past.length > 0 && (
        <Fold title={texts.past(past.length)}>
          {cards(past.slice(0, pastShown))}
          {past.length > pastShown && (
            <button type="button" class="button" onClick={() => setPastShown(pastShown + PAST_PAGE)}>
              {texts.more}
            </button>
          )}
        </Fold>
      )}
      {status}
    </>
  );
}
