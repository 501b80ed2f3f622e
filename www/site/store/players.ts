/** The people who share this browser. Each has an id that never changes, and a name that can. */

import { randomId } from "../../play/random";
import { DEVICE_KEYS, kindOf, PLAYER } from "./kinds";
import { looksAlike } from "./names";
import type { SafeStorage } from "./safe-storage";
import { Table } from "./table";

/** The id of whoever has given no name. */
export const GUEST = "";

export interface LocalPlayer {
  id: string;
  name: string;
}

export class Players {
  readonly #storage: SafeStorage;

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  /** `null` for the guest, and for a player who has been removed. */
  nameOf(id: string): string | null {
    return this.#storage.read(PLAYER, `player:${id}`)?.name ?? null;
  }

  exists(id: string): boolean {
    return id === GUEST || this.nameOf(id) !== null;
  }

  /** By name. */
  list(): LocalPlayer[] {
    const players = new Table(this.#storage, PLAYER, "player:").list().filter(({ id }) => id !== GUEST);
    return players.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** `name` itself or, if a player has it already, with a number after it. */
  freeName(name: string): string {
    const players = this.list();
    let free = name;
    for (let number = 2; players.some((other) => looksAlike(other.name, free)); number++)
      free = `${name} (${number})`;
    return free;
  }

  /** Returns the new player's id. Those of version 1 are names in lower case, so these hold a capital. */
  add(name: string): string {
    const id = `P${randomId()}`;
    this.rename(id, this.freeName(name));
    return id;
  }

  rename(id: string, name: string): void {
    this.#storage.write(PLAYER, `player:${id}`, { name });
  }

  #keysOf(id: string): string[] {
    return this.#storage.keys().filter((key) => !DEVICE_KEYS.test(key) && key.split(":")[1] === id);
  }

  /** Whether the guest has anything that is worth keeping under a name. */
  guestHasProgress(): boolean {
    return this.#keysOf(GUEST).some((key) => /^(game|puzzle|day|course|work):/.test(key));
  }

  /** Gives all that the guest has to the player `id`. */
  moveGuestTo(id: string): void {
    for (const key of this.#keysOf(GUEST)) {
      const kind = kindOf(key);
      const value = this.#storage.read(kind, key);
      if (!value) continue;
      this.#storage.write(kind, key.replace(":", `:${id}`), value);
      // Where there is no room for the copy, the guest keeps the original.
      if (this.#storage.isSaved) this.#storage.remove(kind, key);
    }
  }

  /** The player goes first, so that another tab never finds them without their games. */
  remove(id: string): void {
    this.#storage.remove(PLAYER, `player:${id}`);
    for (const key of this.#keysOf(id)) this.#storage.remove(kindOf(key), key);
  }
}
