/** The dates of a queue. A problem that visitors have seen keeps its own, whatever happens to those that wait. */
import { shiftDate } from "../../../www/messages/dates";
import type { Change, Dates, Prepared, Problem, Queue } from "./route";

const WEEK = 7;

const datesOf = ({ opens, reveals }: Dates): Dates => ({ opens, reveals });

export const waitingIn = ({ problems, today }: Queue): Problem[] =>
  problems.filter(({ opens }) => opens > today);

/** A new problem opens as the last one's solution appears. */
export const nextStart = ({ problems, today }: Queue): string =>
  [today, ...problems.map(({ reveals }) => reveals)].sort().at(-1) ?? today;

export const weekly = (problems: Prepared[], start: string): Change[] =>
  problems.map((one, i) => ({
    ...one,
    opens: shiftDate(start, i * WEEK),
    reveals: shiftDate(start, (i + 1) * WEEK),
  }));

export const swapped = (one: Problem, other: Problem): Change[] => [
  { id: one.id, ...datesOf(other) },
  { id: other.id, ...datesOf(one) },
];

/** A waiting problem, and those that wait behind it. */
function from(queue: Queue, problem: Problem): Problem[] {
  const waiting = waitingIn(queue);
  return waiting.includes(problem) ? waiting.slice(waiting.indexOf(problem)) : [];
}

/** Leaves a week free, as for a holiday. */
export const postponed = (queue: Queue, problem: Problem): Change[] =>
  from(queue, problem).map(({ id, opens, reveals }) => ({
    id,
    opens: shiftDate(opens, WEEK),
    reveals: shiftDate(reveals, WEEK),
  }));

/** Those that wait behind it move up, so that no week is left empty. */
export function removed(queue: Queue, problem: Problem): Change[] {
  const line = from(queue, problem);
  return [
    { id: problem.id, removed: true },
    ...line.slice(1).map(({ id }, i) => ({ id, ...datesOf(line[i] as Problem) })),
  ];
}

/** What takes `changes` back. */
export const undoing = ({ problems }: Queue, changes: Change[]): Change[] =>
  problems
    .filter(({ id }) => changes.some((change) => "id" in change && change.id === id))
    .map((problem) => ({ id: problem.id, ...datesOf(problem) }));
