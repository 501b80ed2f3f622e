/** One player's games, finished or not. */
import { readGame, type SavedGame } from "./formats";
import type { Vault } from "./vault";

export type Listed = SavedGame & { id: string };

export function newGameId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 7);
}

export class Games {
  readonly #vault: Vault;
  readonly #start: string;

  constructor(vault: Vault, player: string) {
    this.#vault = vault;
    this.#start = `game:${player}:`;
  }

  get(id: string): SavedGame | null {
    return this.#vault.read(this.#start + id, readGame);
  }

  put(id: string, game: SavedGame): void {
    this.#vault.write(this.#start + id, game, readGame);
  }

  remove(id: string): void {
    this.#vault.remove(this.#start + id, readGame);
  }

  /** Newest first. */
  list(): Listed[] {
    const listed = this.#vault.keys(this.#start).flatMap((key) => {
      const game = this.#vault.read(key, readGame);
      return game ? [{ ...game, id: key.slice(this.#start.length) }] : [];
    });
    return listed.sort((a, b) => b.time - a.time);
  }
}
