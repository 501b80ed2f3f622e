/** Keeps what happens on one puzzle's board in the player's progress. */
import type { Attempt } from "../../../play/puzzle";
import { describePuzzle, recordFirstTry } from "../ratings/first-tries";
import type { Store } from "../store";

interface Solving {
  attempt: Attempt;
  isSolved: boolean;
}

export class AttemptRecorder {
  readonly #store: Store;
  readonly #player: string;
  readonly #id: string;
  readonly #rules: string | undefined;
  #attempt: Attempt;
  #isSolved = false;
  /** Moves that are tried out after solving it are no failure. */
  #hasSolved = false;

  /** `rules` is given for a puzzle of the collection, which may be a daily one and comes back if it is failed. */
  constructor(store: Store, { attempt }: Solving, id: string, rules?: string) {
    this.#store = store;
    this.#player = store.player;
    this.#id = id;
    this.#rules = rules;
    this.#attempt = attempt;
  }

  /** Call it after every change on the board. */
  follow({ attempt, isSolved }: Solving): void {
    const { players, player, progress } = this.#store;
    const hasFailed = attempt.mistakes > this.#attempt.mistakes || attempt.hints > this.#attempt.hints;
    const isNewlySolved = isSolved && !this.#isSolved;
    this.#attempt = attempt;
    this.#isSolved = isSolved;
    if (player !== this.#player || !players.exists(player)) return;
    const repeats = this.#rules && !this.#hasSolved ? this.#store.repeats : null;
    const rated = (hasFailed || isNewlySolved) && describePuzzle(this.#id);
    if (rated) recordFirstTry(this.#store.person, this.#id, rated, attempt.mistakes + attempt.hints === 0);
    if (hasFailed) {
      progress.saveAttempt(this.#id, attempt);
      repeats?.fail(this.#id);
    }
    if (!isNewlySolved) return;
    this.#hasSolved = true;
    progress.solve(this.#id, this.#rules);
    repeats?.solve(this.#id);
  }
}
