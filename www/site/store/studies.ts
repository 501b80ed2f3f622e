/** The studies of this device. Two edits of one study are both kept, the later under the same id with a suffix. */
import { randomId } from "../../play/random";
import { gameIdOf } from "./games";
import { STUDY } from "./kinds";
import type { SafeStorage } from "./safe-storage";

export interface StoredStudy {
  id: string;
  text: string;
  /** The last change, in milliseconds since 1970. */
  changed: number;
}

const PREFIX = "study:";

export class Studies {
  readonly #storage: SafeStorage;
  /** What this tab last opened or saved, by the id that it asked for. */
  readonly #known = new Map<string, StoredStudy | null>();

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  #read(id: string): StoredStudy | null {
    const study = this.#storage.read(STUDY, PREFIX + id);
    return study && { ...study, id };
  }

  #put(id: string, text: string, changed = Date.now()): StoredStudy {
    this.#storage.saveConflictCopy(STUDY, PREFIX + id, { text, changed });
    return { id, text, changed };
  }

  #freeId(id: string): string {
    return this.#read(id) ? `${gameIdOf(id)}-${randomId()}` : id;
  }

  /** Those whose id begins with `start`, or all. Newest first. */
  list(start = ""): StoredStudy[] {
    const studies = this.#storage
      .keys(PREFIX + start)
      .flatMap((key) => this.#read(key.slice(PREFIX.length)) ?? []);
    return studies.sort((a, b) => b.changed - a.changed);
  }

  /** Opens a study: the next `save` replaces the text that this returns. To look without opening, use `list`. */
  get(id: string): StoredStudy | null {
    const study = this.#read(id);
    this.#known.set(id, study);
    return study;
  }

  create(text: string): StoredStudy {
    return this.save(randomId(), text);
  }

  /**
   * If another tab has changed the study since this one opened or saved it, `text` becomes a copy. The result
   * then has the copy's id, and later saves under either id go to the copy.
   */
  save(id: string, text: string): StoredStudy {
    const known = this.#known.get(id);
    const place = known?.id ?? id;
    const stored = this.#read(place);
    const saved =
      stored?.text === text
        ? stored
        : this.#put(stored?.text === known?.text ? place : this.#freeId(place), text);
    this.#known.set(id, saved).set(saved.id, saved);
    return saved;
  }

  remove(id: string): void {
    this.#storage.remove(STUDY, PREFIX + id);
  }

  /** Adds a study that was removed or is in a backup, beside any other edit of it. Says whether it was missing. */
  restore({ id, text, changed }: StoredStudy): boolean {
    const isMissing = !this.list(gameIdOf(id)).some(
      (other) => other.text === text && gameIdOf(other.id) === gameIdOf(id),
    );
    if (isMissing) this.#put(this.#freeId(id), text, changed);
    return isMissing;
  }
}
