/** One board's life: its mode, the modes opened over it, and their background work. */
import { fault } from "../engine/fault";
import type { Words } from "../messages/words";
import { Errands } from "./errands";
import type { Mode, Notice } from "./mode";
import type { Action, Hidden, Screen } from "./screen";

interface Owner {
  /** The state has changed. */
  update(): void;
  tell(notice: Notice): void;
  reset(): void;
}

export class Session {
  hidden: Hidden = new Set();
  readonly #owner: Owner;
  readonly #errands: Errands;
  /** The mode that the page asked for comes first; a review or a retry lies over it. */
  #modes: Mode[] = [];
  #awake = false;
  readonly #untold: Notice[] = [];
  #telling = false;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#errands = new Errands({
      apply: (change) => this.change(change),
      fail: (reason) => owner.tell({ type: "fault", fault: fault("search-failed", reason) }),
    });
  }

  get base(): Mode | undefined {
    return this.#modes[0];
  }

  get top(): Mode | undefined {
    return this.#modes.at(-1);
  }

  /** Nothing runs in the background while a board is asleep. It takes up where it left off. */
  set awake(awake: boolean) {
    this.#awake = awake;
    this.#runErrands();
  }

  #runErrands(): void {
    this.#errands.keep((this.#awake && this.top?.errands(this.hidden)) || []);
  }

  #setModes(modes: Mode[]): void {
    this.#errands.keep([]);
    this.#modes = modes;
  }

  open(mode: Mode | null): void {
    this.change(() => this.#setModes(mode ? [mode] : []));
  }

  /** Every change goes through here. Listeners hear of it last, so that they may make another. */
  change<Result>(action: () => Result): Result {
    const result = action();
    const notices = this.top?.notices.splice(0) ?? [];
    // A retry is practice, and no part of the page's game or puzzle.
    if (this.top === this.base) this.#untold.push(...notices);
    this.#runErrands();
    this.#owner.update();
    this.#tellInOrder();
    return result;
  }

  /** A change made by a listener waits its turn, so that every listener hears things as they happened. */
  #tellInOrder(): void {
    if (this.#telling) return;
    this.#telling = true;
    try {
      for (let notice = this.#untold.shift(); notice; notice = this.#untold.shift()) this.#owner.tell(notice);
    } finally {
      this.#telling = false;
    }
  }

  act(action: Action): void {
    const outcome = action === "back" ? action : this.top?.act(action);
    if (outcome === "reset") this.#owner.reset();
    else {
      this.change(() => {
        if (outcome === "back") this.#setModes(this.#modes.slice(0, Math.max(1, this.#modes.length - 1)));
        else if (outcome) this.#setModes([...this.#modes, outcome]);
      });
    }
  }

  screen(words: Words): Screen | undefined {
    const screen = this.top?.screen(words, this.hidden);
    if (this.top !== this.base) screen?.buttons.unshift({ action: "back" });
    return screen;
  }
}
