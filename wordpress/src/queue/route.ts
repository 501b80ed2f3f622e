/** The volunteer's routes, which `includes/queue.php` serves. */

/** What the engine works out once, so that PHP needs no rule of the game. */
export interface Prepared {
  title: string;
  task: string;
  /** All that visitors get of the game before the date. */
  position: string;
  /** The same for two problems with one position. */
  fingerprint: string;
  /** Every legal answer, and those that win. */
  moves: string[];
  keys: string[];
  reason: string;
  study: string;
  /** The number of tiles on the board once the key is played. */
  tile: number;
}

export interface Dates {
  opens: string;
  reveals: string;
}

export type Problem = Prepared & Dates & { id: number };
export type Change = (Prepared & Dates) | ({ id: number; removed?: boolean } & Partial<Dates>);

export interface Queue {
  /** In the site's time zone. */
  today: string;
  /** In the order of their dates. */
  problems: Problem[];
}

export interface Answer {
  id: number;
  /** "" before the date. */
  move: string;
  solver: number;
  name: string;
  /** The name with its number, and the one that it counts under. */
  label: string;
  person: string;
  /** The ids of the solver's answers in every week. */
  all: number[];
}

const PATH = "/sinapsis/v1/queue";

export const getQueue = (): Promise<Queue> => wp.apiFetch({ path: PATH });

export const changeQueue = (changes: Change[]): Promise<Queue> =>
  wp.apiFetch({ path: PATH, method: "POST", data: { changes } });

export const getAnswers = (problem: number): Promise<Answer[]> => wp.apiFetch({ path: `${PATH}/${problem}` });

/** `value` says whether the `answers` are removed, or whether the `solver` is joined to the first of their name. */
export const changeAnswer = (
  problem: number,
  data: ({ answers: number[] } | { solver: number }) & { value: boolean },
): Promise<Answer[]> => wp.apiFetch({ path: `${PATH}/${problem}`, method: "POST", data });
