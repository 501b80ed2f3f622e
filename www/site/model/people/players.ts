/** The people who play on this device. Each has an id that never changes, and a name that can. */

import type { Database } from "../../store/database";
import type { ValueOf } from "../../store/format";
import { newId, randomLetters } from "../../store/new-id";
import { Table } from "../../store/table";
import { MEMBERSHIP } from "../classroom/kinds";
import { HAND_IN, HANDED_SET, SET, WORK } from "../homework/kinds";
import { PERSONAL_KINDS, PROGRESS_KINDS } from "../kinds";
import { PLAYER } from "./kinds";
import { nameKey } from "./names";
import type { People } from "./people";

/** The id of whoever has given no name. */
export const GUEST = "";
const SECRET_LENGTH = 26;

export const newSecret = (): string => randomLetters(SECRET_LENGTH);

export interface LocalPlayer {
  id: string;
  name: string;
  /** The name, with a number after it where an earlier player has it too. */
  label: string;
}

/** What makes a device a person's. With `secret` they can read their own sealed hand-ins. */
export interface Card {
  id: string;
  name: string;
  secret: string;
}

export class Players {
  readonly #database: Database;
  readonly #table: Table<ValueOf<typeof PLAYER>>;
  readonly #people: People;

  constructor(database: Database, people: People) {
    this.#database = database;
    this.#table = new Table(database, PLAYER);
    this.#people = people;
  }

  hasProgress(id: string): boolean {
    return PROGRESS_KINDS.some((kind) => this.#people.person(id).table(kind).ids().length > 0);
  }

  /** `null` for the guest, and for a player who has been removed. */
  nameOf(id: string): string | null {
    const player = id === GUEST ? null : this.#table.get(id);
    return player && (!player.isRemoved || this.hasProgress(id)) ? player.name : null;
  }

  exists(id: string): boolean {
    return id === GUEST || this.nameOf(id) !== null;
  }

  /** By name. Of players who have been joined, `preferred` stands for all, or else the first to come. */
  list(preferred = GUEST): LocalPlayer[] {
    const all = this.#table.list().filter(({ id }) => this.nameOf(id) !== null);
    all.sort((a, b) => (a.added ?? 0) - (b.added ?? 0) || (a.id < b.id ? -1 : 1));
    const [seen, counts] = [new Set<string>(), new Map<string, number>()];
    const players = all.flatMap((first) => {
      if (seen.has(first.id)) return [];
      const ids = this.#people.idsOf(first.id);
      for (const id of ids) seen.add(id);
      const { id, name } = (ids.includes(preferred) && all.find((one) => one.id === preferred)) || first;
      const number = (counts.get(nameKey(name)) ?? 0) + 1;
      counts.set(nameKey(name), number);
      return [{ id, name, label: number > 1 ? `${name} (${number})` : name }];
    });
    return players.sort((a, b) => a.label.localeCompare(b.label));
  }

  /** As the list shows it. `undefined` for the guest. */
  labelOf(id: string): string | undefined {
    return this.list(id).find((player) => player.id === id)?.label;
  }

  /** Returns the new player's id. */
  add(name: string): string {
    return this.adopt({ id: newId(), name, secret: newSecret() });
  }

  /** Makes the card's person a player here, and returns their id. */
  adopt({ id, name, secret }: Card): string {
    const known = this.#table.get(id);
    const added =
      known?.added ?? Math.max(Date.now(), ...this.#table.list().map((other) => (other.added ?? 0) + 1));
    this.#table.put(id, { name: this.nameOf(id) ?? name, added, card: { id, secret } });
    return id;
  }

  /** A player from before there were cards has an id that a namesake elsewhere may share, and gets another for it. */
  cardOf(id: string): Card {
    const { name = "", card = { id: newId(), secret: newSecret() } } = this.#table.get(id) ?? {};
    this.#table.update(id, { card });
    if (!this.#people.idsOf(id).includes(card.id)) this.#people.join({ id, name }, { id: card.id, name });
    return { ...card, name };
  }

  /** The secrets of all the players here, each with its player. */
  secrets(): { player: string; secret: string }[] {
    return this.#table
      .list()
      .flatMap(({ id, card }) => (card && this.exists(id) ? [{ player: id, secret: card.secret }] : []));
  }

  holdsCard(id: string, secret: string): boolean {
    return this.#table.get(id)?.card?.secret === secret;
  }

  /** The player here who is the person `id`. */
  find(id: string): string | undefined {
    return this.#people.idsOf(id).find((other) => this.nameOf(other) !== null);
  }

  rename(id: string, name: string): void {
    this.#table.update(id, { name });
  }

  /** Gives all that the guest has to the player `id`. What the player has already is joined with it, or stays. */
  moveGuestTo(id: string): void {
    for (const kind of PERSONAL_KINDS) {
      const [from, to] = [this.#people.person(GUEST).table(kind), this.#people.person(id).table(kind)];
      for (const key of from.ids()) to.include(key, from.get(key) as object);
      from.clear();
    }
  }

  /** Those that were made here for the server. The ones of a set that is marked here are the coach's. */
  async #forgetHandIns(id: string): Promise<void> {
    const [database, ids] = [this.#database, this.#people.idsOf(id)];
    const sets = new Set(
      this.#people
        .person(id)
        .table(WORK)
        .revisions.map((work) => work.id),
    );
    for (const set of sets) {
      if (new Table(database, SET).get(set) || new Table(database, HANDED_SET).get(set)) continue;
      const handIns = new Table(database, HAND_IN, set);
      await handIns.load();
      database.forget(handIns.revisions.filter((handIn) => ids.includes(handIn.id)));
    }
  }

  /** A pupil leaves this device only. Deletions would reach their other devices, if they came back here. */
  remove(id: string): void {
    const person = this.#people.person(id);
    const isPupil = person
      .table(MEMBERSHIP)
      .list()
      .some(({ isEvent }) => !isEvent);
    // A disk that cannot be read keeps them.
    if (isPupil) this.#forgetHandIns(id).catch(() => {});
    for (const kind of PERSONAL_KINDS) person.table(kind)[isPupil && !kind.isLocal ? "forget" : "clear"]();
    for (const other of this.#people.idsOf(id))
      this.#table.update(other, { isRemoved: true, card: undefined });
  }
}
