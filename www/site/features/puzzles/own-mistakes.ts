/** The wins that a player missed in their finished games. Each tab reviews a game once, and keeps what it found. */
import * as v from "valibot";
import { readPosition, rewound } from "../../../engine/positions";
import type { search } from "../../../engine/searches";
import type { Player, Review, Snapshot } from "../../../engine/values";
import { SIDE } from "../../model/games/game-kind";
import { type Entry, parseGame } from "../../model/games/games";
import { ownSide } from "../../model/games/participants";
import { nearestGame, reachOf } from "../../model/progress/reach";
import type { Store } from "../../model/store";
import { checksum } from "../../store/checksum";
import { COUNT, defineFormat } from "../../store/format";

const REVIEWED = defineFormat(
  v.object({
    mistakes: v.array(
      v.object({ tile: COUNT, player: SIDE, record: v.string(), key: v.string(), plies: v.nullable(COUNT) }),
    ),
  }),
);

export type OwnGame = Entry & { side: Player };

export interface OwnMistake {
  /** Its id as a puzzle. The same position in two games is one puzzle. */
  id: string;
  game: OwnGame;
  tile: number;
  /** The game before the mistake. */
  record: string;
  /** The length of the win that was missed. */
  plies: number;
  isSolved: boolean;
}

const keyOf = ({ id, time }: Entry): string => `mistakes:${id}:${time}`;

/** The finished games in which the player's side is known. Newest first. */
export function ownGames(store: Store): OwnGame[] {
  return store.games.list().flatMap((entry) => {
    const side = entry.result && ownSide(entry, store);
    return side ? [{ ...entry, side }] : [];
  });
}

export function isReviewed({ session }: Store, game: Entry): boolean {
  return session.read(REVIEWED, keyOf(game)) !== null;
}

/** Those of `games` that have been found so far and are within the player's reach: the unsolved first, from the shortest win. */
export function ownMistakes({ session, progress, person }: Store, games: OwnGame[]): OwnMistake[] {
  const found = new Map<string, OwnMistake>();
  const reaches = new Map<string, number>();
  const isInReach = (record: string, plies: number): boolean => {
    const rules = nearestGame(readPosition(record));
    const reach = reaches.get(rules) ?? reachOf(person, rules);
    reaches.set(rules, reach);
    return plies <= reach;
  };
  for (const game of games)
    for (const { player, key, plies, ...mistake } of session.read(REVIEWED, keyOf(game))?.mistakes ?? []) {
      // Progress from before positions had keys is under a hash of the record.
      const former = `slip-${checksum(mistake.record)}`;
      const id = progress.hasTried(former) ? former : `slip-${key}`;
      if (player === game.side && !found.has(id) && plies !== null && isInReach(mistake.record, plies))
        found.set(id, { ...mistake, plies, id, game, isSolved: progress.isSolved(id) });
    }
  return [...found.values()].sort((a, b) => Number(a.isSolved) - Number(b.isSolved) || a.plies - b.plies);
}

/** Reviews those of `games` that need it, one at a time. Returns what stops it. */
export function reviewGames(store: Store, games: Entry[], start: typeof search): () => void {
  const waiting = games.filter((game) => !isReviewed(store, game));
  let cancel: (() => void) | undefined;
  const keep = (game: Entry, position?: Snapshot, review?: Review): void => {
    const mistakes =
      (position &&
        review?.slips.map(({ tile, player, plies }) => {
          const { record, key } = rewound(position, tile - 1);
          return { tile, player, plies, record, key };
        })) ??
      [];
    store.session.write(REVIEWED, keyOf(game), { mistakes });
    reviewNext();
  };
  const reviewNext = (): void => {
    const game = waiting.shift();
    if (!game) return;
    const position = parseGame(game)?.position;
    if (!position) keep(game);
    else
      cancel = start(
        { kind: "review", record: position.record },
        (review, done) => done && keep(game, position, review),
        () => keep(game),
      );
  };
  reviewNext();
  return () => cancel?.();
}
