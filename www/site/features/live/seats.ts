/** The seats that this tab's player holds, and what becomes of their games. */
import { readPosition } from "../../../engine/positions";
import { opponentOf, type Player } from "../../../engine/values";
import { type GameState, playersOf } from "../../../play/game-state";
import { toStored } from "../../model/games/game-kind";
import { SEAT } from "../../model/games/kinds";
import type { LiveGame } from "../../model/live-games";
import { looksBlank, tidyName } from "../../model/people/names";
import type { Store } from "../../model/store";
import type { ValueOf } from "../../store/format";
import type { Table } from "../../store/table";
import type { SeatToken } from "./requests";

/** The server keeps a game for this long. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export type Seat = ValueOf<typeof SEAT>;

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
  readonly #store: Store;
  readonly #table: Table<Seat>;

  constructor(store: Store) {
    this.#store = store;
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

  take(code: string, { seat, token }: SeatToken): void {
    for (const { id, time } of this.#table.list()) if (time < Date.now() - LIFETIME_MS) this.forget(id);
    this.#table.put(code, { side: seat, token, time: Date.now(), isOver: false });
  }

  forget(code: string): void {
    this.#table.remove(code);
  }

  /** Puts a game that has ended into the history, once, and takes the seat that its rematch keeps for the player. */
  follow(game: LiveGame): void {
    const { code, end, rematch } = game;
    const seat = this.get(code);
    if (!seat || !end) return;
    if (rematch && !this.get(rematch.code)) this.take(rematch.code, { ...seat, seat: opponentOf(seat.side) });
    if (seat.isOver) return;
    const [state, { games }] = [gameStateOf(game, seat.side), this.#store];
    if (state.position.moves.length > 0) {
      games.put(state.id, { ...toStored(state, Date.now()), live: true });
      games.setNames(state.id, { first: seatName(game, "first"), second: seatName(game, "second") });
    }
    this.#table.put(code, { ...seat, isOver: true });
  }
}
