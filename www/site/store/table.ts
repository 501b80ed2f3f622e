/** The stored values of one kind whose keys share a prefix, by the rest of the key. */
import type { Kind } from "./kind";
import type { SafeStorage } from "./safe-storage";

export type WithId<Value> = Value & { id: string };

export class Table<Value extends object> {
  readonly #storage: SafeStorage;
  readonly #kind: Kind<Value>;
  readonly #prefix: string;

  constructor(storage: SafeStorage, kind: Kind<Value>, prefix: string) {
    this.#storage = storage;
    this.#kind = kind;
    this.#prefix = prefix;
  }

  ids(): string[] {
    return this.#storage.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
  }

  get(id: string): Value | null {
    return this.#storage.read(this.#kind, this.#prefix + id);
  }

  list(): WithId<Value>[] {
    return this.ids().flatMap((id) => {
      const value = this.get(id);
      return value ? [{ ...value, id }] : [];
    });
  }

  put(id: string, value: Value): void {
    this.#storage.write(this.#kind, this.#prefix + id, value);
  }

  remove(id: string): void {
    this.#storage.remove(this.#kind, this.#prefix + id);
  }
}
