/**
 * One player's history. A game can have several entries: each ending that it reached, and each way that two
 * tabs took it. An entry's id is the game's id, with `-` and a suffix for all but the first.
 */
import { orNull } from "../../engine/errors";
import type { GameState } from "../../play/game-state";
import { randomId } from "../../play/random";
import { fromStored, GAME, type StoredGame } from "./game-kind";
import { DELETED, type GameNames, NAMES } from "./kinds";
import type { SafeStorage } from "./safe-storage";

export type Entry = StoredGame & { id: string };

export const MAX_GAME_NAME_LENGTH = 40;

export function gameIdOf(entryId: string): string {
  return entryId.split("-")[0] ?? entryId;
}

/** `null` if its record is no legal game. */
export function parseGame(entry: Entry): GameState | null {
  return orNull(() => fromStored(entry, gameIdOf(entry.id)));
}

export class Games {
  readonly #storage: SafeStorage;
  readonly #player: string;

  constructor(storage: SafeStorage, player: string) {
    this.#storage = storage;
    this.#player = player;
  }

  #key(id: string, kind = "game"): string {
    return `${kind}:${this.#player}:${id}`;
  }

  get(id: string): Entry | null {
    const game = this.#storage.read(GAME, this.#key(id));
    return game && { ...game, id };
  }

  put(id: string, game: StoredGame): void {
    this.#storage.write(GAME, this.#key(id), game);
  }

  /** All the entries of a game share them. */
  names(gameId: string): GameNames {
    return this.#storage.read(NAMES, this.#key(gameId, "names")) ?? {};
  }

  setNames(gameId: string, names: GameNames): void {
    this.#storage.patch(NAMES, this.#key(gameId, "names"), names);
  }

  /** An id for one more entry of that game. */
  freeId(gameId: string): string {
    const isTaken = ["game", "deleted"].some((kind) => this.#storage.text(this.#key(gameId, kind)) !== null);
    return isTaken ? `${gameId}-${randomId()}` : gameId;
  }

  /** Drops an entry that is not worth keeping. Another tab may save the game again. */
  discard(id: string): void {
    this.#storage.remove(GAME, this.#key(id));
  }

  /** Deletes an entry at the player's wish, for every tab. */
  delete(id: string): void {
    this.#storage.write(DELETED, this.#key(id, "deleted"), {});
    this.discard(id);
    const gameId = gameIdOf(id);
    if (this.list(gameId).length === 0) this.#storage.remove(NAMES, this.#key(gameId, "names"));
  }

  isDeleted(id: string): boolean {
    return (
      this.#storage.text(this.#key(id, "deleted")) !== null && this.#storage.text(this.#key(id)) === null
    );
  }

  /** The entries of one game, or of all. Newest first. */
  list(gameId?: string): Entry[] {
    const ids = this.#storage.keys(this.#key("")).map((key) => key.slice(this.#key("").length));
    const wanted = gameId === undefined ? ids : ids.filter((id) => gameIdOf(id) === gameId);
    return wanted.flatMap((id) => this.get(id) ?? []).sort((a, b) => b.time - a.time);
  }
}
