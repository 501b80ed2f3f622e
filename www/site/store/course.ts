/** The parts of the course that one player has done. */
import { COURSE } from "./kinds";
import type { SafeStorage } from "./safe-storage";

export class Course {
  readonly #storage: SafeStorage;
  readonly #prefix: string;

  constructor(storage: SafeStorage, player: string) {
    this.#storage = storage;
    this.#prefix = `course:${player}:`;
  }

  isDone(key: string): boolean {
    return this.#storage.read(COURSE, this.#prefix + key) !== null;
  }

  markDone(key: string): void {
    this.#storage.write(COURSE, this.#prefix + key, {});
  }
}
