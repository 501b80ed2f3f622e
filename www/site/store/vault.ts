/**
 * Versioned values in the browser's storage, one to a key, so that tabs write past each other. What
 * cannot be read is never destroyed, and what cannot be written is kept in memory for this visit.
 */

export const VERSION = 1;
const PREFIX = "sinapsis:";
const ASIDE = "aside:";

export type Fields = Record<string, unknown>;
/** Gives the value that `fields` hold, or `null` if they are damaged. */
export type Reader<Value> = (fields: Fields) => Value | null;
export type Trouble = "unkept" | "unreadable";

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function decode<Value>(text: string, reader: Reader<Value>): Value | null {
  try {
    const fields: unknown = JSON.parse(text);
    return isFields(fields) && fields.v === VERSION ? reader(fields) : null;
  } catch {
    return null;
  }
}

/** A short name that equal texts share. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36) + text.length.toString(36);
}

export class Vault {
  readonly #open: () => Storage;
  readonly #onTrouble: (trouble: Trouble) => void;
  readonly #told = new Set<Trouble>();
  readonly #memory = new Map<string, string>();

  /** `open` may throw, as reading `localStorage` does in a sandbox. Each trouble is told once. */
  constructor(open: () => Storage, onTrouble: (trouble: Trouble) => void = () => {}) {
    this.#open = open;
    this.#onTrouble = onTrouble;
  }

  tell(trouble: Trouble): void {
    if (!this.#told.has(trouble)) this.#onTrouble(trouble);
    this.#told.add(trouble);
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }

  keys(start = ""): string[] {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  text(key: string): string | null {
    return this.#memory.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  read<Value>(key: string, reader: Reader<Value>): Value | null {
    const text = this.text(key);
    const value = text === null ? null : decode(text, reader);
    if (text !== null && value === null) this.tell("unreadable");
    return value;
  }

  /** Says whether the text reached storage. */
  #put(key: string, text: string, allowed = true): boolean {
    const store = (storage: Storage): boolean => {
      storage.setItem(PREFIX + key, text);
      return true;
    };
    const kept = allowed && this.#attempt(store) === true;
    if (kept) this.#memory.delete(key);
    else {
      this.#memory.set(key, text);
      this.tell("unkept");
    }
    return kept;
  }

  /** Keeps `text`, which was found under `key`, where nothing will write over it. */
  setAside(key: string, text: string): boolean {
    return this.#put(
      key.startsWith(ASIDE) && (this.text(key) ?? text) === text
        ? key
        : `${ASIDE}${fingerprint(text)}:${key}`,
      text,
    );
  }

  /** Whether what storage holds under `key` may go: it can be read, or a copy has been set aside. */
  #clear(key: string, reader: Reader<unknown>): boolean {
    const old = this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
    if (old === null || decode(old, reader) !== null) return true;
    this.tell("unreadable");
    return this.setAside(key, old);
  }

  /** Says whether the value will outlive this visit. */
  write<Value extends object>(key: string, value: Value, reader: Reader<Value>): boolean {
    return this.#put(key, JSON.stringify({ v: VERSION, ...value }), this.#clear(key, reader));
  }

  remove(key: string, reader: Reader<unknown>): void {
    this.#memory.delete(key);
    if (this.#clear(key, reader)) this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }
}
