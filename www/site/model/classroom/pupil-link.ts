/** Keeps one player's work in step with their class: hand-ins for the coach, and progress for their other devices. */

import { signal } from "@preact/signals";
import { isSame } from "../../store/fields";
import { decode } from "../../store/format";
import type { Revision } from "../../store/revision";
import { packAnswers } from "../homework/answers";
import { HAND_IN } from "../homework/kinds";
import { handInTable } from "../homework/sets";
import { recordTasks } from "../homework/tasks";
import { workTable } from "../homework/work";
import { PERSONAL_KINDS } from "../kinds";
import { SAME } from "../people/kinds";
import { GUEST } from "../people/players";
import { countResults, reportRatings } from "../ratings/report";
import { memberOf } from "../rosters/name-list";
import { asRequestError } from "../server/request";
import type { Store } from "../store";
import { keyOfMember } from "./keys";
import { CLASS_NOTICE, newMembership } from "./kinds";
import { membershipTable } from "./memberships";
import { isIdle, Replica } from "./replica";
import type { PupilView } from "./routes";
import { callClasses } from "./routes";

const PRIVATE_KINDS = PERSONAL_KINDS.filter(({ isLocal }) => !isLocal);

/** `unknown` while no class has the key, which may change: the coach may have yet to put theirs on the server. */
export type PupilStatus = "connecting" | "synced" | "offline" | "unknown" | "shut-out";

export class PupilLink {
  readonly player: string;
  readonly secret: string;
  readonly status = signal<PupilStatus>("connecting");
  /** The ids of the events that are going on, of those that the pupil is in. */
  readonly events = signal<string[]>([]);
  readonly #store: Store;
  readonly #replica: Replica;
  #view: (PupilView & { notice: string }) | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(store: Store, player: string, secret: string) {
    this.#store = store;
    this.player = player;
    this.secret = secret;
    this.#replica = new Replica(store.database, {
      list: () => this.#list(),
      keepsFormer: false,
      accepts: ({ kind, id, owner }, person) =>
        kind === HAND_IN.name
          ? id === person
          : kind === SAME.name || (PRIVATE_KINDS.some(({ name }) => name === kind) && owner !== GUEST),
      isPrivate: ({ kind }) => kind !== HAND_IN.name,
    });
  }

  /** The ids of the sets that the class collects. */
  get #collected(): string[] {
    return decode(CLASS_NOTICE, this.#view?.notice ?? "")?.collected ?? [];
  }

  #list(): Revision[] {
    const { database, people } = this.#store;
    const person = people.person(this.player);
    return [
      ...PRIVATE_KINDS.flatMap((kind) => person.table(kind).revisions),
      ...people.pairRevisions(people.idsOf(this.player)),
      ...this.#collected.flatMap((owner) =>
        database.entries.get({ kind: HAND_IN.name, owner, id: this.#view?.person ?? "" }),
      ),
    ];
  }

  /** With `isAnew` each is written again, and so outweighs the deletion that undoing an arrival made. */
  async #writeHandIns({ person, name }: PupilView, isAnew: boolean): Promise<void> {
    const store = this.#store;
    recordTasks(store, this.player);
    const works = workTable(store, this.player);
    const ratings = reportRatings(store.people.person(this.player));
    const sets = this.#collected.filter((id) => works.get(id) || works.isDeleted(id));
    const latest = Math.max(...sets.map((id) => works.get(id)?.changed ?? 0));
    for (const set of sets) {
      const table = handInTable(store.database, set);
      await table.load();
      const [work, known] = [workTable(store, this.player).get(set), table.get(person)];
      const answers = packAnswers(work?.answers ?? {});
      const [now, before] = [answers, known?.answers ?? {}].map((packed) =>
        Object.entries(packed).sort(([a], [b]) => (a < b ? -1 : 1)),
      );
      const isKnown = isSame(now, before);
      if (known && isKnown && isAnew) store.database.add(table.draftUnchanged(person));
      // The latest hand-in keeps its ratings fresh. Only more results do that, so two devices cannot take turns.
      const hasNews =
        known && work?.changed === latest && countResults(ratings) > countResults(known.ratings);
      if (isKnown && !hasNews) continue;
      // The answers may have been given to whoever really did them.
      if (work) table.put(person, { name, time: work.changed, answers, ...(ratings && { ratings }) });
      else table.remove(person);
    }
  }

  /** As `DeskLink.sync`. */
  sync(asks = true): Promise<void> {
    this.#queue = this.#queue
      .then(() => this.#exchange(asks))
      .catch((error) => {
        const { code } = asRequestError(error);
        this.status.value = code === "no-key" ? "unknown" : code === "shut-out" ? code : "offline";
        if (code !== "shut-out") return;
        const table = membershipTable(this.#store, this.player);
        for (const { id, secret } of table.list())
          if (secret === this.secret) table.update(id, { isShutOut: true });
        this.events.value = [];
      });
    return this.#queue;
  }

  async #exchange(asks: boolean): Promise<void> {
    const { players } = this.#store;
    let [isAnew, isWritten] = [false, false];
    for (let mustAsk = asks; players.holdsCard(this.player, this.secret); mustAsk = false) {
      let exchange = this.#replica.plan();
      if (this.#view && this.#replica.isCaughtUp && !isWritten) {
        await this.#writeHandIns(this.#view, isAnew);
        [exchange, isAnew, isWritten] = [this.#replica.plan(), false, true];
      }
      if (isIdle(exchange) && !mustAsk) break;
      const answer = await callClasses("pupil", keyOfMember(this.secret), {
        exchange,
        edition: this.#view?.edition ?? "",
      });
      // The player may have been removed meanwhile.
      if (!players.holdsCard(this.player, this.secret)) return;
      await this.#replica.take(exchange, answer);
      this.#view = { ...answer, notice: answer.notice ?? this.#view?.notice ?? "" };
      isAnew ||= this.#remember(this.#view);
      isWritten &&= answer.entries.length === 0 && answer.notice === null;
      asks = true;
    }
    if (asks) this.status.value = this.#replica.isFull ? "offline" : "synced";
  }

  /** Says whether this is the first answer to the key. */
  #remember({ class: id, title, name, notice, events }: PupilView & { notice: string }): boolean {
    const table = membershipTable(this.#store, this.player);
    const known = table.get(id);
    const isFirst = known?.secret !== this.secret;
    const { players } = this.#store;
    // The coach's renaming reaches the device. A name that the child has chosen since then stays.
    if (name !== known?.name && players.nameOf(this.player) !== memberOf(name).name)
      players.rename(this.player, name);
    table.put(id, {
      ...newMembership(this.secret, false, title),
      name,
      notice,
      ...(known && { time: known.time }),
    });
    if (!isSame(events, this.events.peek())) this.events.value = events;
    return isFirst;
  }
}
