/** The seats that this tab's player holds, and what becomes of their games. */

import { readPosition } from "../../../engine/positions";
import { opponentOf, type Player } from "../../../engine/values";
import { type GameState, playersOf } from "../../../play/game-state";
import type { ValueOf } from "../../store/format";
import type { Table } from "../../store/table";
import { toStored } from "../games/game-kind";
import type { Games } from "../games/games";
import { SEAT } from "../games/kinds";
import { looksBlank, tidyName } from "../people/names";
import type { Store } from "../store";
import type { LiveGame } from "./live-game";
import { request } from "./request";

/** The server keeps a game for this long. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export type Seat = ValueOf<typeof SEAT>;
export type SentMove = NonNullable<Seat["move"]>;

export interface SeatToken {
  seat: Player;
  token: string;
}

/** What the player on `side` is called, or "" if they gave no name. */
export function seatName({ players }: LiveGame, side: Player): string {
  const name = tidyName(players[side]?.name ?? "");
  return looksBlank(name) ? "" : name;
}

/** The game as the player on `side`, or a spectator, reviews it. */
export function gameStateOf({ code, record, end }: LiveGame, side: Player | null): GameState {
  const reason = end?.reason === "resigned" || end?.reason === "time" ? end.reason : "no-move";
  return {
    id: `live${code}`,
    position: readPosition(record),
    lockedTiles: 0,
    players: playersOf(side ?? "first", side ? "link" : "human"),
    localSide: side ?? "first",
    hide: [],
    result: end && { winner: end.winner, reason },
    playedBy: "mixed",
    link: null,
    seed: 0,
  };
}

export class Seats {
  readonly #games: Games;
  readonly #table: Table<Seat>;

  constructor(store: Store) {
    this.#games = store.games;
    this.#table = store.person.table(SEAT);
  }

  get(code: string): Seat | null {
    return this.#table.get(code);
  }

  /** The codes of the games that are not known to be over, newest first. */
  unfinished(): string[] {
    const seats = this.#table.list().filter(({ isOver }) => !isOver);
    return seats.sort((a, b) => b.time - a.time).map(({ id }) => id);
  }

  /** A seat that is held already gets the new token. */
  take(code: string, { seat, token }: SeatToken, facts: Pick<Seat, "event"> = {}): void {
    for (const { id, time } of this.#table.list())
      if (time < Date.now() - LIFETIME_MS) this.#table.remove(id);
    this.#table.put(code, {
      time: Date.now(),
      isOver: false,
      ...this.get(code),
      side: seat,
      token,
      ...facts,
    });
  }

  keepMove(code: string, move: SentMove | undefined): void {
    this.#table.update(code, { move });
  }

  /** Puts a game that has ended into the history, once, and takes the seat in a rematch that was agreed. */
  follow(game: LiveGame): void {
    const { code, end, rematch, clock, cancelled } = game;
    const seat = this.get(code);
    if (!seat) return;
    if (rematch?.accepted) this.take(rematch.code, { ...seat, seat: opponentOf(seat.side) });
    if (seat.isOver) return;
    this.#table.update(code, { isTimed: clock !== null, isOver: end !== null || cancelled });
    const state = end && gameStateOf(game, seat.side);
    if (!state || state.position.moves.length === 0 || this.#games.isDeleted(state.id)) return;
    // The same pupil's other device may have stored it.
    if (!this.#games.get(state.id)) this.#games.put(state.id, { ...toStored(state, Date.now()), live: true });
    this.#games.setNames(state.id, { first: seatName(game, "first"), second: seatName(game, "second") });
  }

  /** Asks for a game with its seat's token, and follows it. It rejects with a `RequestError`. */
  async refresh(code: string): Promise<LiveGame> {
    const game = await request<LiveGame>(`games/${code}`, this.get(code)?.token);
    this.follow(game);
    return game;
  }
}
