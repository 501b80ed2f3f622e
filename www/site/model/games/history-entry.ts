/** Keeps one game's entry in the history up to date as the game is played. */

import { type GameState, markAided } from "../../../play/game-state";
import { isSame } from "../../store/fields";
import { relation, type StoredGame, toStored } from "./game-kind";
import type { Entry, Games } from "./games";

/** Whether another tab has taken back moves of `record` in the entry that they share. */
export function lacksMoves(entry: Entry, record: string): boolean {
  return ["precedes", "differs"].includes(relation(entry.record, record));
}

export function isAlike(stored: StoredGame, game: GameState): boolean {
  const fields = toStored(game, stored.time);
  return Object.entries(fields).every(([name, value]) => isSame(value, stored[name as keyof StoredGame]));
}

export class HistoryEntry {
  readonly #games: Games;
  /** The entry as this tab last read or wrote it. */
  #known: Pick<Entry, "id" | "record"> | null;

  constructor(games: Games, entry: Pick<Entry, "id" | "record"> | null = null) {
    this.#games = games;
    this.#known = entry;
  }

  /** Empty while nothing is stored. */
  get id(): string {
    return this.#known ? this.#games.locate(this.#known.id, this.#known.record) : "";
  }

  get stored(): Entry | null {
    return this.#known && this.#games.get(this.id);
  }

  get isDeleted(): boolean {
    return this.#known !== null && this.#games.isDeleted(this.id);
  }

  /** The stored entry, unless it has finished or another tab has changed its moves. */
  get #own(): Entry | null {
    const { stored } = this;
    return stored && !stored.result && relation(stored.record, this.#known?.record ?? "") === "same"
      ? stored
      : null;
  }

  discard(): void {
    if (this.#own) this.#games.discard(this.id);
    this.#known = null;
  }

  save(shown: GameState): void {
    // A hint may have been taken in another tab.
    const game = this.stored?.aided ? markAided(shown) : shown;
    const { record } = game.position;
    // An ending counts once, as it was first reached, however often its last tile is replayed.
    const candidates = game.result ? this.#games.list(game.id) : [this.stored];
    const same = candidates.find((entry) => entry && relation(entry.record, record) === "same");
    const id = same?.id ?? this.#own?.id ?? this.#games.freeId(game.id);
    if (same?.result) {
      const { id: _, ...ended } = same;
      const isNewlySent = (game.link?.last ?? -1) > (same.link?.last ?? -1);
      if (isNewlySent)
        this.#games.put(id, { ...ended, link: game.link, players: game.players, localSide: game.localSide });
    } else if (!same || !isAlike(same, game)) this.#games.put(id, toStored(game, Date.now()));
    if (id !== this.id) this.discard();
    this.#known = { id, record };
  }
}
