/** The lessons and the parts of the course that one player has done. */

import type { Table } from "../../store/table";
import type { Person } from "../people/people";
import { COURSE } from "./kinds";

const LESSON = "lesson:";

/** `rules` is given for a lesson that teaches each game something else. */
export const lessonKey = (number: number, rules?: string): string =>
  LESSON + number + (rules ? `:${rules}` : "");

export class Course {
  readonly #table: Table<object>;

  constructor(person: Person) {
    this.#table = person.table(COURSE);
  }

  isDone(key: string): boolean {
    return this.#table.get(key) !== null;
  }

  markDone(key: string): void {
    this.#table.put(key, {});
  }

  /** When the latest part was done, or 0 if none is. */
  get lastDoneAt(): number {
    return Math.max(0, ...this.#table.ids().map((key) => this.#table.timeOf(key)));
  }

  /** The numbers of those passed in either game, in order. */
  get lessons(): number[] {
    const keys = this.#table.ids().filter((key) => key.startsWith(LESSON));
    return [...new Set(keys.map((key) => Number.parseInt(key.slice(LESSON.length), 10)))].sort(
      (a, b) => a - b,
    );
  }
}
