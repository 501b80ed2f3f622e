/** What one tab remembers through a reload, such as a form or its own game. Nothing here is anybody's only copy. */
import { signal } from "@preact/signals";
import { decode, encode, type Format } from "./format";

const PREFIX = "sinapsis:";

export class TabStorage {
  readonly changes = signal(0);
  readonly #open: () => Storage;
  /** What this page has written, which holds even where the browser keeps none of it. */
  readonly #texts = new Map<string, string | null>();

  /** `open` may throw, as reading `sessionStorage` does in a sandbox. */
  constructor(open: () => Storage) {
    this.#open = open;
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(this.#open());
    } catch {
      return null;
    }
  }

  read<Value>(format: Format<Value>, key: string): Value | null {
    this.changes.value;
    const text = this.#texts.has(key)
      ? this.#texts.get(key)
      : this.#attempt((storage) => storage.getItem(PREFIX + key));
    return text ? decode(format, text) : null;
  }

  #set(key: string, text: string | null): void {
    this.#texts.set(key, text);
    this.#attempt((storage) => {
      storage.removeItem(PREFIX + key);
      if (text !== null) storage.setItem(PREFIX + key, text);
    });
    this.changes.value = this.changes.peek() + 1;
  }

  write<Value extends object>(format: Format<Value>, key: string, value: Value): void {
    this.#set(key, encode(format, value));
  }

  remove(key: string): void {
    this.#set(key, null);
  }
}
