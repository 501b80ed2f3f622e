/** All that this device's desks have on the server. */

import { deskKey, deskSecret, keepDeskKey, listDeskKeys } from "../homework/desk-keys";
import type { Store } from "../store";
import type { Hosted } from "./desk-link";
import { DeskLink } from "./desk-link";
import { hostedClass } from "./hosted-class";
import { keyOfDesk } from "./keys";
import type { Hosting } from "./kinds";
import { hostingTable } from "./memberships";
import { callClasses } from "./routes";

const ofStore = new WeakMap<Store, DeskLinks>();

export class DeskLinks {
  readonly #store: Store;
  readonly #links = new Map<string, DeskLink>();

  private constructor(store: Store) {
    this.#store = store;
  }

  static of(store: Store): DeskLinks {
    ofStore.set(store, ofStore.get(store) ?? new DeskLinks(store));
    return ofStore.get(store) as DeskLinks;
  }

  /** `null` unless the class or the tournament is on the server. */
  get(id: string): DeskLink | null {
    const store = this.#store;
    const hosting = hostingTable(store.database).get(id);
    if (!hosting) return null;
    // Only a tournament needs the module that pairs it.
    const load = async (): Promise<Hosted> =>
      hosting.isEvent ? (await import("./hosted-event")).hostedEvent(store, id) : hostedClass(store, id);
    this.#links.set(id, this.#links.get(id) ?? new DeskLink(store.database, id, load));
    return this.#links.get(id) as DeskLink;
  }

  list(): DeskLink[] {
    return hostingTable(this.#store.database)
      .ids()
      .flatMap((id) => this.get(id) ?? []);
  }

  /**
   * Puts a class or a tournament on the server, under the same desk as the class `beside`, whose pupils' cards
   * then open it. It rejects with a `RequestError`.
   */
  async host(id: string, isEvent: boolean, beside = id): Promise<void> {
    await this.#create(id, { desk: await deskKey(this.#store.database, beside), isEvent });
  }

  async #create(id: string, { desk, isEvent }: Hosting): Promise<void> {
    const { database } = this.#store;
    await callClasses("create", keyOfDesk(deskSecret(database, desk) ?? ""), { class: id, isEvent });
    await database.receive([hostingTable(database).draft(id, { desk, isEvent })]);
    await this.get(id)?.sync();
  }

  /** Call it before a deletion. It gives what undoes that on the server, which rejects with a `RequestError`. */
  undoOf(id: string): () => Promise<void> {
    const hostings = hostingTable(this.#store.database);
    const [hosting, link] = [hostings.get(id), this.get(id)];
    return async () => {
      // The deletion may be on its way.
      await link?.sync(false);
      if (hosting && !hostings.get(id)) await this.#create(id, hosting);
    };
  }

  /** Finds what the same desks have put on the server from other devices. It rejects with a `RequestError`. */
  async discover(): Promise<void> {
    const { database } = this.#store;
    for (const desk of listDeskKeys(database)) {
      const listed = await callClasses("list", keyOfDesk(deskSecret(database, desk) ?? ""), {});
      for (const { class: id, isEvent } of listed) hostingTable(database).put(id, { desk, isEvent });
    }
  }

  /** Makes this device the desk of a private link too, unless the server has nothing of that desk's. */
  async adopt(secret: string): Promise<boolean> {
    const { database } = this.#store;
    if ((await callClasses("list", keyOfDesk(secret), {})).length === 0) return false;
    await keepDeskKey(database, secret);
    await this.discover();
    await Promise.all(this.list().map((link) => link.sync()));
    return true;
  }
}
