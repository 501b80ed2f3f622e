/** The parts of the course that one player has done. */
import { COURSE } from "./kinds";
import type { SafeStorage } from "./safe-storage";
import { Table } from "./table";

export class Course {
  readonly #table: Table<object>;

  constructor(storage: SafeStorage, player: string) {
    this.#table = new Table(storage, COURSE, `course:${player}:`);
  }

  isDone(key: string): boolean {
    return this.#table.get(key) !== null;
  }

  markDone(key: string): void {
    this.#table.put(key, {});
  }
}
