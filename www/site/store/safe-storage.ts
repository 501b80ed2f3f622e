/**
 * Versioned values in the browser's storage, one to a key, so that tabs do not overwrite each other. What
 * cannot be read is never destroyed. What cannot be written waits in memory, and is written when there is room.
 */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { decode, defineKind, encode, type Kind } from "./kind";

const PREFIX = "sinapsis:";
const ASIDE = "aside:";
/** More values than this wait only after an import, whose file still holds them. */
const MAX_KEPT_PENDING = 200;
const PAIRS = v.array(v.tuple([v.string(), v.string()]));
const PENDING = defineKind(v.object({ texts: PAIRS, replaced: v.optional(PAIRS) }));

export type StorageError = "unsaved" | "unreadable";

/** A short name that equal texts share. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36) + text.length.toString(36);
}

export class SafeStorage {
  /** Counts changes. Every read depends on it, so a component that reads is drawn again after a write. */
  readonly revision = signal(0);
  readonly #open: () => Storage;
  readonly #onError: (error: StorageError) => void;
  readonly #reported = new Set<StorageError>();
  /** Written strictly in order, so that storage never holds a value without those that it depends on. */
  readonly #pending: Map<string, string>;
  /** For a waiting value that must not overwrite another tab's, the hash of the text that it replaces. */
  readonly #replaced: Map<string, string>;
  readonly #overflow: SafeStorage | undefined;

  /**
   * `open` may throw, as reading `localStorage` does in a sandbox. Each kind of error is reported once.
   * `overflow` keeps the values that are waiting through a reload.
   */
  constructor(
    open: () => Storage,
    onError: (error: StorageError) => void = () => {},
    overflow?: SafeStorage,
  ) {
    this.#open = open;
    this.#onError = onError;
    this.#overflow = overflow;
    const waiting = overflow?.read(PENDING, "pending");
    this.#pending = new Map(waiting?.texts);
    this.#replaced = new Map(waiting?.replaced);
    this.flush();
  }

  report(error: StorageError): void {
    if (!this.#reported.has(error)) this.#onError(error);
    this.#reported.add(error);
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }

  #stored(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  keys(start = ""): string[] {
    this.revision.value;
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#pending.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  text(key: string): string | null {
    this.revision.value;
    return this.#pending.get(key) ?? this.#stored(key);
  }

  read<Value>(kind: Kind<Value>, key: string): Value | null {
    const text = this.text(key);
    const value = text === null ? null : decode(kind, text);
    if (text !== null && value === null) this.report("unreadable");
    return value;
  }

  /** Whether everything has reached storage. */
  get isSaved(): boolean {
    return this.#pending.size === 0;
  }

  /** Writes what is waiting, as far as there is room. Call it too when another tab has changed the storage. */
  flush(): void {
    this.#attempt((storage) => {
      for (const [key, text] of this.#pending) {
        const old = this.#replaced.has(key) && this.#stored(key);
        if (old && old !== text && checksum(old) !== this.#replaced.get(key))
          storage.setItem(`${PREFIX}${key}-${checksum(old)}`, old);
        storage.setItem(PREFIX + key, text);
        this.#replaced.delete(key);
        this.#pending.delete(key);
      }
    });
    if (!this.isSaved) this.report("unsaved");
    if (this.isSaved || this.#pending.size > MAX_KEPT_PENDING) this.#overflow?.remove(PENDING, "pending");
    else
      this.#overflow?.write(PENDING, "pending", { texts: [...this.#pending], replaced: [...this.#replaced] });
    this.revision.value = this.revision.peek() + 1;
  }

  /** Keeps `text`, which was found under `key`, where nothing will write over it. */
  setAside(key: string, text: string): void {
    const isAside = key.startsWith(ASIDE) && (this.text(key) ?? text) === text;
    this.#pending.set(isAside ? key : `${ASIDE}${checksum(text)}:${key}`, text);
    this.flush();
  }

  /** Says whether storage holds something unreadable under `key`, which it then sets aside. */
  #setAsideUnreadable(kind: Kind<unknown>, key: string): boolean {
    const old = this.#stored(key);
    if (old === null || decode(kind, old) !== null) return false;
    this.report("unreadable");
    this.setAside(key, old);
    return true;
  }

  write<Value extends object>(kind: Kind<Value>, key: string, value: Value): void {
    if (!this.#pending.has(key)) this.#setAsideUnreadable(kind, key);
    this.#pending.set(key, encode(kind, value));
    this.flush();
  }

  /** As `write`, but what another tab stores while the value waits for room is kept, under `key` with a suffix. */
  saveConflictCopy<Value extends object>(kind: Kind<Value>, key: string, value: Value): void {
    if (!this.#pending.has(key)) this.#replaced.set(key, checksum(this.#stored(key) ?? ""));
    this.write(kind, key, value);
  }

  /** Reads the value again and changes only these fields, so that another tab's changes stay. */
  patch<Value extends object>(kind: Kind<Partial<Value>>, key: string, changes: Partial<Value>): void {
    const before = this.read(kind, key) ?? {};
    const after = { ...before, ...changes };
    if (JSON.stringify(after) !== JSON.stringify(before)) this.write(kind, key, after);
  }

  remove(kind: Kind<unknown>, key: string): void {
    this.#pending.delete(key);
    if (!this.#setAsideUnreadable(kind, key) || this.isSaved)
      this.#attempt((storage) => storage.removeItem(PREFIX + key));
    this.flush();
  }
}
