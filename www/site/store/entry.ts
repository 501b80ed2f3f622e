/** One game's place in the history, kept up to date as it is played. */
import type { SavedGame } from "./formats";
import { type Games, type Listed, newGameId } from "./games";

export type Standing = Omit<SavedGame, "time">;

const FIELDS = ["record", "opponent", "hide", "seat", "linked"] as const;

export class Entry {
  /** Whether the game's next tile may arrive as a link. */
  linked: boolean;
  readonly #games: Games;
  /** The game as this tab last stored it. */
  #saved: (Standing & { id: string }) | null;
  /** The ids of the endings that this game has reached in this visit, by their records. */
  readonly #endings = new Map<string, string>();

  constructor(games: Games, saved: Listed | null = null, linked = false) {
    this.#games = games;
    this.#saved = saved;
    this.linked = linked;
    if (saved?.winner) this.#endings.set(saved.record, saved.id);
  }

  /** Empty while nothing is stored. */
  get id(): string {
    return this.#saved?.id ?? "";
  }

  /** The id to write under, unless the game there has finished or another tab has carried it on. */
  get #ownId(): string | null {
    const stored = this.#saved && this.#games.get(this.id);
    return stored && !stored.winner && stored.record === this.#saved?.record ? this.id : null;
  }

  /** Another tab has written. If it took back any of this game's moves, the next save starts a new entry. */
  recheck(): void {
    const stored = this.#saved && this.#games.get(this.id);
    if (stored && !stored.record.startsWith(this.#saved?.record ?? "")) this.#saved = null;
  }

  discard(): void {
    if (this.#ownId) this.#games.remove(this.id);
    this.#saved = null;
  }

  save(game: Standing): void {
    const saved = this.#saved;
    if (saved && FIELDS.every((field) => saved[field] === game[field])) return;
    // An ending counts once, against the opponent of the moment, however often its last tile is replayed.
    const ended = this.#endings.get(game.record);
    const id = ended ?? this.#ownId ?? newGameId();
    if (ended) this.discard();
    else this.#games.put(id, { ...game, time: Date.now() });
    if (game.winner) this.#endings.set(game.record, id);
    this.#saved = { ...game, id };
  }
}
