/** The puzzles that one player has failed, and the days on which they come back. */

import { localDate } from "../../../engine/collection";
import { shiftDate } from "../../../messages/dates";
import type { ValueOf } from "../../store/format";
import type { Table } from "../../store/table";
import type { Person } from "../people/people";
import { REPEAT } from "./kinds";

/** Days until a puzzle comes back, by how often it has been passed since it was failed. After the last it stays away. */
const WAITS = [2, 7, 21];

type Repeat = ValueOf<typeof REPEAT>;

function isDue({ on, passes }: Repeat): boolean {
  const wait = WAITS[passes];
  return wait !== undefined && on <= shiftDate(localDate(), -wait);
}

export class Repeats {
  readonly #table: Table<Repeat>;

  constructor(person: Person) {
    this.#table = person.table(REPEAT);
  }

  /** `null` for a puzzle that was never failed. */
  get(id: string): Repeat | null {
    return this.#table.get(id);
  }

  isDue(id: string): boolean {
    const repeat = this.get(id);
    return repeat !== null && isDue(repeat);
  }

  /** The ids of those that are due, from the oldest result. */
  due(): string[] {
    const due = this.#table.list().filter(isDue);
    return due.sort((a, b) => a.on.localeCompare(b.on) || a.id.localeCompare(b.id)).map(({ id }) => id);
  }

  fail(id: string): void {
    this.#table.put(id, { on: localDate(), passes: 0 });
  }

  /** A failure ends its being due, so a solve that finds it due was a clean one, whatever tabs or reloads it took. */
  solve(id: string): void {
    const repeat = this.get(id);
    if (repeat && isDue(repeat)) this.#table.put(id, { on: localDate(), passes: repeat.passes + 1 });
  }
}
