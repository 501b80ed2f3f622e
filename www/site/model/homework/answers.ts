/** What a child did in each puzzle of a set, and how two accounts of it become one. */
import * as v from "valibot";
import { COUNT } from "../../store/format";

const MAX_COUNT = 999;
const [SOLVED, WATCHED] = [1, 2];

/** A puzzle of the collection has its id as its key, and any other its position's. Five characters are a former key. tasks.ts reads the rest. */
export const PUZZLE_KEY = v.pipe(
  v.string(),
  v.regex(/^([a-z]-(w-)?\d{1,5}|[a-z\d]{1,5}|[a-f\d]{6,40}|(chapter|win)-[a-z]{1,12}-[a-z\d.-]{1,16})$/),
);

const ANSWER = v.object({
  solved: v.boolean(),
  mistakes: COUNT,
  /** A watched solution counts as one. */
  hints: COUNT,
  watched: v.boolean(),
  /** The path from the puzzle's first cell to the end of the first wrong move, such as `b2 b4 d4`, or "". */
  wrong: v.string(),
});

/** By the puzzle's key. One that has not been tried has none. */
export const ANSWERS = v.record(v.string(), ANSWER);

const countUpTo = (max: number) => v.pipe(COUNT, v.maxValue(max));

const COUNTS = [countUpTo(SOLVED + WATCHED), countUpTo(MAX_COUNT), countUpTo(MAX_COUNT)] as const;

/**
 * The short form, for links and for a coach's thousands of hand-ins: flags, mistakes, hints and any wrong path. An
 * optional item would be read as `undefined`, and stored again as an unreadable `null`.
 */
export const PACKED_ANSWER = v.union([
  v.strictTuple([...COUNTS]),
  v.tuple([...COUNTS, v.pipe(v.string(), v.regex(/^([a-z]\d){0,65}$/))]),
]);
export const PACKED_ANSWERS = v.record(PUZZLE_KEY, PACKED_ANSWER);

export type Answer = v.InferOutput<typeof ANSWER>;
export type Answers = Record<string, Answer>;
type PackedAnswer = v.InferOutput<typeof PACKED_ANSWER>;
export type PackedAnswers = Record<string, PackedAnswer>;

export function packAnswer({ solved, watched, mistakes, hints, wrong }: Answer): PackedAnswer {
  const flags = (solved ? SOLVED : 0) + (watched ? WATCHED : 0);
  const counts = [flags, Math.min(mistakes, MAX_COUNT), Math.min(hints, MAX_COUNT)];
  return (wrong ? [...counts, wrong.replaceAll(" ", "")] : counts) as PackedAnswer;
}

export function unpackAnswer([flags, mistakes, hints, cells]: PackedAnswer): Answer {
  const wrong = cells?.match(/../g)?.join(" ") ?? "";
  return { solved: (flags & SOLVED) > 0, mistakes, hints, watched: (flags & WATCHED) > 0, wrong };
}

export const packAnswers = (answers: Answers): PackedAnswers =>
  Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, packAnswer(answer)]));

export const unpackAnswers = (packed: PackedAnswers): Answers =>
  Object.fromEntries(Object.entries(packed).map(([key, answer]) => [key, unpackAnswer(answer)]));

/** The answers to these puzzles, by their keys. One that was given under a puzzle's former key counts. */
export function answersTo(items: readonly { key: string; formerKey?: string }[], answers: Answers): Answers {
  return Object.fromEntries(
    items.flatMap(({ key, formerKey = key }) => {
      const answer = answers[key] ?? answers[formerKey];
      return answer ? [[key, answer]] : [];
    }),
  );
}

/** Whether there is nothing more to do for the puzzle. */
export function isFinished(answer: Answer | undefined): boolean {
  return answer !== undefined && (answer.solved || answer.watched);
}

/** A copied solution does not count. */
export function isOwnSolution(answer: Answer | undefined): boolean {
  return answer?.solved === true && !answer.watched;
}

/** Solved with no wrong move and no help. */
export function isRightFirstTime(answer: Answer | undefined): boolean {
  return answer?.solved === true && !answer.watched && answer.mistakes + answer.hints === 0;
}

/** As it is written, such as `b4–d4`. */
export const wrongMoveOf = ({ wrong }: Answer): string => wrong.split(" ").slice(-2).join("–");

/** An answer that has been solved stays as it is. In any other, nothing is lowered. */
export function mergeAnswers(earlier: Answers, later: Answers): Answers {
  const merged = { ...earlier };
  for (const [key, next] of Object.entries(later)) {
    const known = merged[key] ?? next;
    merged[key] = known.solved
      ? known
      : {
          solved: next.solved,
          mistakes: Math.max(known.mistakes, next.mistakes),
          hints: Math.max(known.hints, next.hints),
          watched: known.watched || next.watched,
          wrong: known.wrong || next.wrong,
        };
  }
  return merged;
}
