/** One player's place in a live tournament. Asking for it also tells the desk that they are there. */

import { batch, signal } from "@preact/signals";
import { decode } from "../../store/format";
import type { Table } from "../../store/table";
import type { LiveGame } from "../server/live-game";
import { asRequestError } from "../server/request";
import { Seats } from "../server/seats";
import type { Store } from "../store";
import { keyOfMember } from "./keys";
import type { EventNote, EventNotice, Membership } from "./kinds";
import { EVENT_NOTE, EVENT_NOTICE } from "./kinds";
import { membershipTable } from "./memberships";
import { callClasses } from "./routes";

export interface EventState {
  title: string;
  notice: EventNotice | null;
  note: EventNote | null;
  game: LiveGame | null;
}

export class EventLink {
  readonly id: string;
  readonly key: string;
  readonly state = signal<EventState | null>(null);
  /** The code of the last request's failure, or `null` if it was answered. */
  readonly failure = signal<string | null>(null);
  readonly #seats: Seats;
  readonly #memberships: Table<Membership>;
  readonly #secret: string;

  constructor(store: Store, id: string, secret: string) {
    this.#seats = new Seats(store);
    this.#memberships = membershipTable(store);
    this.#secret = secret;
    this.id = id;
    this.key = keyOfMember(secret);
  }

  /** Whether it has ended, or has no place for the player. */
  get isOver(): boolean {
    return this.state.value?.notice?.isFinished === true || this.failure.value === "unknown-class";
  }

  /** It never rejects. */
  async sync(): Promise<void> {
    try {
      const { title, notice, note, game, side } = await callClasses("ticket", this.key, { class: this.id });
      batch(() => {
        if (game) this.#seats.take(game.code, { seat: side, token: this.key }, { event: this.id });
        if (game) this.#seats.follow(game);
        this.state.value = {
          title,
          notice: decode(EVENT_NOTICE, notice),
          note: decode(EVENT_NOTE, note),
          game,
        };
        this.failure.value = null;
      });
    } catch (error) {
      this.failure.value = asRequestError(error).code;
      const isOwn = this.#memberships.get(this.id)?.secret === this.#secret;
      if (isOwn && this.failure.peek() === "shut-out") this.#memberships.update(this.id, { isShutOut: true });
    }
  }
}
