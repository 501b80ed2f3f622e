/** The wins that a player missed in their finished games. Each tab reviews a game once, and keeps what it found. */
import * as v from "valibot";
import { rewound } from "../../engine/positions";
import type { search } from "../../engine/searches";
import type { Player, Review, Snapshot } from "../../engine/values";
import { COUNT, SIDE } from "../store/game-kind";
import { type Entry, gameIn } from "../store/games";
import { defineKind } from "../store/kind";
import { ownSide } from "../store/participants";
import { hashOfText } from "../store/safe-storage";
import type { Store } from "../store/store";

const REVIEWED = defineKind(
  v.object({
    slips: v.array(v.object({ tile: COUNT, player: SIDE, record: v.string(), plies: v.nullable(COUNT) })),
  }),
);

export type OwnGame = Entry & { side: Player };

export interface OwnSlip {
  /** Its id as a puzzle. The same position in two games is one puzzle. */
  id: string;
  game: OwnGame;
  tile: number;
  /** The game before the slip. */
  record: string;
  /** The length of the win that was missed, where it is known. */
  plies: number | null;
  isSolved: boolean;
}

const keyOf = ({ record }: Entry): string => `slips:${hashOfText(record)}`;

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

/** Those of `games` that have been found so far: the unsolved first, from the shortest win. */
export function ownSlips({ session, progress }: Store, games: OwnGame[]): OwnSlip[] {
  const found = new Map<string, OwnSlip>();
  for (const game of games)
    for (const { player, ...slip } of session.read(REVIEWED, keyOf(game))?.slips ?? []) {
      const id = `slip-${hashOfText(slip.record)}`;
      if (player === game.side && !found.has(id))
        found.set(id, { ...slip, id, game, isSolved: progress.isSolved(id) });
    }
  const length = ({ plies }: OwnSlip): number => plies ?? Number.MAX_SAFE_INTEGER;
  return [...found.values()].sort((a, b) => Number(a.isSolved) - Number(b.isSolved) || length(a) - length(b));
}

/** Reviews those of `games` that need it, one at a time. Returns what stops it. */
export function reviewGames(store: Store, games: Entry[], start: typeof search): () => void {
  const waiting = games.filter((game) => !isReviewed(store, game));
  let cancel: (() => void) | undefined;
  const keep = (game: Entry, position?: Snapshot, review?: Review): void => {
    const slips =
      (position &&
        review?.slips.map(({ tile, player, plies }) => ({
          tile,
          player,
          plies,
          record: rewound(position, tile - 1).record,
        }))) ??
      [];
    store.session.write(REVIEWED, keyOf(game), { slips });
    reviewNext();
  };
  const reviewNext = (): void => {
    const game = waiting.shift();
    if (!game) return;
    const position = gameIn(game)?.position;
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
