/**
 * One player's history. A game can have several entries: each ending that it reached, and each way that two
 * tabs took it. An entry's id is the game's id, with `-` and a suffix for all but the first.
 */

import { orNull } from "../../../engine/errors";
import type { GameState } from "../../../play/game-state";
import { randomId } from "../../../play/random";
import { isSame } from "../../store/fields";
import type { ValueOf } from "../../store/format";
import type { Table } from "../../store/table";
import type { Person } from "../people/people";
import { fromStored, GAME, relation, type StoredGame } from "./game-kind";
import { DELETED, type GameNames, NAMES } from "./kinds";

export type Entry = StoredGame & { id: string };

export const MAX_GAME_NAME_LENGTH = 40;

export function gameIdOf(entryId: string): string {
  return entryId.split(/[-~]/)[0] ?? entryId;
}

/** `null` if its record is no legal game. */
export function parseGame(entry: Entry): GameState | null {
  return orNull(() => fromStored(entry, gameIdOf(entry.id)));
}

export interface GameResult {
  /** Of its entry in the history. */
  id: string;
  rules: string;
  level: number;
  won: boolean;
  /** Whether an undo or a hint was used. A game of an earlier release does not say. */
  aided?: boolean;
  time: number;
}

/** Each record is replayed once, however often the results are counted. */
const rulesByRecord = new Map<string, string | undefined>();

function rulesOf(entry: Entry): string | undefined {
  if (!rulesByRecord.has(entry.record)) rulesByRecord.set(entry.record, parseGame(entry)?.position.rules);
  return rulesByRecord.get(entry.record);
}

/** `null` unless the game is finished, and one level played it whole from an empty board. */
export function resultOf(entry: Entry): GameResult | null {
  const { id, playedBy: level, composed, result, localSide, aided, time } = entry;
  const rules = result && !composed && rulesOf(entry);
  return rules && typeof level === "number"
    ? { id, rules, level, won: result.winner === localSide, aided, time }
    : null;
}

export class Games {
  readonly #games: Table<StoredGame>;
  readonly #names: Table<GameNames>;
  readonly #deleted: Table<ValueOf<typeof DELETED>>;

  constructor(person: Person) {
    this.#games = person.table(GAME);
    this.#names = person.table(NAMES);
    this.#deleted = person.table(DELETED);
  }

  get(id: string): Entry | null {
    const game = this.#games.get(id);
    return game && { ...game, id };
  }

  /** The id of the copy of this entry that holds `record`. A copy that arrives from elsewhere may take the first id. */
  locate(id: string, record: string): string {
    const holds = (copy: string): boolean =>
      relation(this.#games.get(copy)?.record ?? "?", record) === "same";
    return id === "" || holds(id) ? id : (this.#games.copiesOf(id).find(holds) ?? id);
  }

  put(id: string, game: StoredGame): void {
    this.#games.put(id, game);
  }

  /** All the entries of a game share them. */
  names(gameId: string): GameNames {
    return this.#names.get(gameId) ?? {};
  }

  setNames(gameId: string, names: GameNames): void {
    const after = { ...this.names(gameId), ...names };
    if (!isSame(after, this.names(gameId))) this.#names.put(gameId, after);
  }

  /** An id for one more entry of that game. */
  freeId(gameId: string): string {
    return this.#games.get(gameId) || this.#deleted.get(gameId) ? `${gameId}-${randomId()}` : gameId;
  }

  /** Drops an entry that is not worth keeping. Another tab may save the game again. */
  discard(id: string): void {
    this.#games.remove(id);
  }

  /** Deletes an entry at the player's wish, for every tab and device. */
  delete(id: string): void {
    const entry = this.get(id);
    const result = entry && resultOf(entry);
    this.#deleted.put(id, result ? { result } : {});
    this.discard(id);
    const gameId = gameIdOf(id);
    if (this.list(gameId).length === 0) this.#names.remove(gameId);
  }

  deletedResults(): GameResult[] {
    return this.#deleted.list().flatMap(({ id, result }) => (result ? [{ ...result, id }] : []));
  }

  isDeleted(id: string): boolean {
    return this.#deleted.get(id) !== null && this.#games.get(id) === null;
  }

  /** The entries of one game, or of all. Newest first. */
  list(gameId?: string): Entry[] {
    const wanted = this.#games.ids().filter((id) => gameId === undefined || gameIdOf(id) === gameId);
    return wanted.flatMap((id) => this.get(id) ?? []).sort((a, b) => b.time - a.time);
  }
}
