/** The links of this device's players to their classes and events. */
import type { Store } from "../store";
import { EventLink } from "./event-link";
import { newMembership } from "./kinds";
import { isCollected, listOwnClasses, membershipTable } from "./memberships";
import { PupilLink } from "./pupil-link";

/** A tournament is followed for this long after the player joined it. */
const EVENT_MS = 12 * 60 * 60 * 1000;

const ofStore = new WeakMap<Store, PupilLinks>();

export class PupilLinks {
  readonly #store: Store;
  /** By secret, and for an event by its id too. */
  readonly #links = new Map<string, PupilLink>();
  readonly #events = new Map<string, EventLink>();

  private constructor(store: Store) {
    this.#store = store;
  }

  static of(store: Store): PupilLinks {
    ofStore.set(store, ofStore.get(store) ?? new PupilLinks(store));
    return ofStore.get(store) as PupilLinks;
  }

  /** One for each card on this device. Any of them may be a pupil's. */
  list(): PupilLink[] {
    const cards = this.#store.players.secrets();
    // A player who was removed and has come back starts afresh.
    for (const secret of this.#links.keys())
      if (!cards.some((card) => card.secret === secret)) this.#links.delete(secret);
    return cards.map(({ player, secret }) => {
      this.#links.set(secret, this.#links.get(secret) ?? new PupilLink(this.#store, player, secret));
      return this.#links.get(secret) as PupilLink;
    });
  }

  /** The current player's. */
  own(): PupilLink[] {
    const ids = this.#store.people.idsOf(this.#store.player);
    return this.list().filter(({ player }) => ids.includes(player));
  }

  /** Whether the current player has a class, and the server takes none of their keys. They then have to join again. */
  get isCutOff(): boolean {
    const classes = listOwnClasses(this.#store);
    const isUnknown = (secret: string): boolean =>
      this.own().some((link) => link.secret === secret && link.status.value === "unknown");
    return classes.length > 0 && classes.every(({ isShutOut, secret }) => isShutOut || isUnknown(secret));
  }

  /** Whether the current player's work on a set reaches their coach by itself. */
  delivers(set: string): boolean {
    return isCollected(this.#store, set) && !this.isCutOff;
  }

  /** The current player's place in an event. `null` until they have joined it, which `enter` does for a pupil. */
  event(id: string): EventLink | null {
    const { secret } = membershipTable(this.#store).get(id) ?? {};
    if (!secret) return null;
    const name = `${id} ${secret}`;
    this.#events.set(name, this.#events.get(name) ?? new EventLink(this.#store, id, secret));
    return this.#events.get(name) as EventLink;
  }

  /** The ids of the events that the current player has joined, and that are not known to be over. */
  joinedEvents(): string[] {
    const joined = membershipTable(this.#store)
      .list()
      .filter(({ isEvent, isShutOut, time }) => isEvent && !isShutOut && Date.now() - time < EVENT_MS);
    return joined.map(({ id }) => id).filter((id) => !this.event(id)?.isOver);
  }

  /** Those, and the ones that their class is in. */
  openEvents(): string[] {
    const invited = this.own().flatMap(({ events }) => events.value);
    return [...new Set([...this.joinedEvents(), ...invited])].filter(
      (id) => !this.event(id)?.state.value?.notice?.isFinished,
    );
  }

  /** Joins an event that the current player's class is in. A key that they got by its code stays. */
  enter(id: string): void {
    const table = membershipTable(this.#store);
    const { secret } = this.own().find(({ events }) => events.value.includes(id)) ?? {};
    if (secret) table.put(id, { ...newMembership(secret, true, ""), ...table.get(id), time: Date.now() });
  }
}
