/** The puzzles that one player has failed, and the days on which they come back. */
import { localDate } from "../../engine/collection";
import type { ValueOf } from "./kind";
import { REPEAT } from "./kinds";
import { dateIn } from "./progress";
import type { SafeStorage } from "./safe-storage";

/** Days until a puzzle comes back, by how often it has been passed since it was failed. After the last it stays away. */
const WAITS = [2, 7, 21];

type Repeat = ValueOf<typeof REPEAT>;

function isDue({ on, passes }: Repeat): boolean {
  const wait = WAITS[passes];
  return wait !== undefined && on <= dateIn(-wait);
}

export class Repeats {
  readonly #storage: SafeStorage;
  readonly #prefix: string;

  constructor(storage: SafeStorage, player: string) {
    this.#storage = storage;
    this.#prefix = `repeat:${player}:`;
  }

  /** `null` for a puzzle that was never failed. */
  get(id: string): Repeat | null {
    return this.#storage.read(REPEAT, this.#prefix + id);
  }

  isDue(id: string): boolean {
    const repeat = this.get(id);
    return repeat !== null && isDue(repeat);
  }

  /** The ids of those that are due, from the oldest result. */
  due(): string[] {
    const ids = this.#storage.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    const order = (id: string): string => `${this.get(id)?.on} ${id}`;
    return ids.filter((id) => this.isDue(id)).sort((a, b) => order(a).localeCompare(order(b)));
  }

  fail(id: string): void {
    this.#storage.write(REPEAT, this.#prefix + id, { on: localDate(), passes: 0 });
  }

  /** A failure ends its being due, so a solve that finds it due was a clean one, whatever tabs or reloads it took. */
  solve(id: string): void {
    const repeat = this.get(id);
    if (repeat && isDue(repeat))
      this.#storage.write(REPEAT, this.#prefix + id, { on: localDate(), passes: repeat.passes + 1 });
  }
}
