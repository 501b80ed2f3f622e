/** A round as the room sees it: numbered tables, and the games at each. */
import type { Board, Overview } from "../../../engine/tournaments";
import type { Player } from "../../../engine/values";

export interface TableGame {
  /** It names the round, the game and its players, so it is no other game's after a swap. */
  key: string;
  round: number;
  board: number;
  /** From 0. Only a best of three has more than one. */
  game: number;
  table: number;
  players: Record<Player, number>;
  winner: number | null;
  /** Whether it has yet to be played. */
  isOpen: boolean;
}

export interface Seating {
  board: number;
  /** From 1, or `null` for a bye. */
  table: number | null;
  pairing: Board;
  games: TableGame[];
}

/** The tables in their order, and then the byes. */
export function seatingOf({ rounds }: Overview, round: number): Seating[] {
  const boards = (rounds[round] ?? []).map((pairing, board) => ({ pairing, board }));
  const tables = boards
    .filter(({ pairing }) => pairing.second !== null)
    .map(({ pairing, board }, i) => {
      const games = pairing.schedule.map(
        ({ starter, replier, winner }, game): TableGame => ({
          key: [round, game, starter, replier].join(":"),
          round,
          board,
          game,
          table: i + 1,
          players: { first: starter, second: replier },
          winner,
          isOpen: winner === null && pairing.result === null,
        }),
      );
      return { board, table: i + 1, pairing, games };
    });
  const byes = boards.filter(({ pairing }) => pairing.second === null);
  return [...tables, ...byes.map((bye) => ({ ...bye, table: null, games: [] }))];
}

export function findGame(overview: Overview, key: string): TableGame | undefined {
  return seatingOf(overview, Number.parseInt(key, 10))
    .flatMap(({ games }) => games)
    .find((game) => game.key === key);
}

/** Each player's name, with their group or their number where another has the same one. */
export function displayNames({ players, standings }: Overview): string[] {
  const distinguish = (names: string[], suffix: (player: number) => string): string[] =>
    names.map((name, i) =>
      names.indexOf(name) !== names.lastIndexOf(name) && suffix(i) ? `${name} (${suffix(i)})` : name,
    );
  const entered = new Set(standings.map(({ player }) => player));
  const names = players.map(({ name }, player) => (entered.has(player) ? name : ""));
  return distinguish(
    distinguish(names, (i) => players[i]?.group ?? ""),
    (i) => String(i + 1),
  );
}
