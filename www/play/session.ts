/** One board's life: its mode, the modes opened over it, and their background work. */
import { codedError } from "../engine/errors";
import type { Messages } from "../messages/messages";
import { Errands } from "./errands";
import type { Mode, Notice } from "./mode";
import type { Action, Hidden, ViewModel } from "./view-model";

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
      fail: (reason) => owner.tell({ type: "fault", fault: codedError("search-failed", reason) }),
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

  model(messages: Messages): ViewModel | undefined {
    const model = this.top?.model(messages, this.hidden);
    if (this.top !== this.base) model?.buttons.unshift({ action: "back" });
    return model;
  }
}
