/** A game as one immutable value, and the named actions that give its next value. */
import { rewound } from "../engine/positions";
import { type Level, opponentOf, type Player, type Snapshot } from "../engine/values";
import type { Aid, GameOptions, Opponent } from "./options";
import { randomId, randomSeed, seededNumber } from "./random";

export type Participant = { kind: "local" } | { kind: "computer"; level: Level } | { kind: "remote" };

export interface Result {
  winner: Player;
  /** `no-move`: the loser could not place a tile, and the position says why. */
  reason: "no-move" | "resigned" | "time";
}

/** What a game that has been sent or received as a link knows of the other copy, in tiles. */
export interface LinkState {
  /** The length of the first link. */
  first: number;
  /** The length of the last link, or `null` before any has been sent. */
  last: number | null;
}

export interface GameState {
  /** Stays the same through undo, and is shared by both copies of a game by link. */
  readonly id: string;
  readonly position: Snapshot;
  /** How many tiles the page gave, which cannot be taken back. */
  readonly lockedTiles: number;
  readonly players: Readonly<Record<Player, Participant>>;
  /** Whose hand is drawn nearest: the visitor's, unless two people share the screen. */
  readonly localSide: Player;
  readonly hide: readonly Aid[];
  readonly result: Result | null;
  /** The level that placed every one of the opponent's tiles: `mixed` if none did, `null` before the first. */
  readonly playedBy: Level | "mixed" | null;
  /** Whether an undo, a hint or the analysis has been used. A game of an earlier release does not say. */
  readonly aided?: boolean;
  readonly link: LinkState | null;
  readonly seed: number;
}

export function playersOf(localSide: Player, opponent: Opponent): GameState["players"] {
  const far: Participant =
    typeof opponent === "number"
      ? { kind: "computer", level: opponent }
      : { kind: opponent === "link" ? "remote" : "local" };
  return localSide === "first"
    ? { first: { kind: "local" }, second: far }
    : { first: far, second: { kind: "local" } };
}

export function opponentOfGame({ players, localSide }: Pick<GameState, "players" | "localSide">): Opponent {
  const far = players[opponentOf(localSide)];
  return far.kind === "computer" ? far.level : far.kind === "remote" ? "link" : "human";
}

/** The visitor's side, or `null` when two people share the screen. */
export function visitorSeat(game: Pick<GameState, "players" | "localSide">): Player | null {
  return opponentOfGame(game) === "human" ? null : game.localSide;
}

/** Whether the lot decides the seats of a game that starts from `position`. */
export function drawsLots(position: Snapshot, { side }: GameOptions): boolean {
  return side === "lot" || (side === null && !position.at && position.filled.length === 0);
}

function resultOf({ end }: Snapshot): Result | null {
  return end && { winner: end.winner, reason: "no-move" };
}

export function newGame(position: Snapshot, options: GameOptions, lockedTiles = 0): GameState {
  const { opponent, side, hide } = options;
  const seed = options.seed ?? randomSeed();
  const byLot = seededNumber(seed, -1) % 2 === 0 ? "first" : "second";
  const chosen = side === "first" || side === "second" ? side : position.toMove;
  const localSide = drawsLots(position, options) ? byLot : opponent === "human" ? "first" : chosen;
  const tiles = position.moves.length;
  return {
    id: randomId(),
    position,
    lockedTiles,
    players: playersOf(localSide, opponent),
    localSide,
    hide,
    result: resultOf(position),
    playedBy: tiles > 0 ? "mixed" : null,
    aided: false,
    link: opponent === "link" ? { first: tiles, last: null } : null,
    seed,
  };
}

/** The game once the player to move has reached `position`. */
export function placeTile(game: GameState, position: Snapshot): GameState {
  const mover = game.players[game.position.toMove];
  let { playedBy } = game;
  if (mover.kind === "computer") playedBy = (playedBy ?? mover.level) === mover.level ? mover.level : "mixed";
  else if (typeof opponentOfGame(game) !== "number") playedBy = "mixed";
  return { ...game, position, result: resultOf(position), playedBy };
}

/** How many tiles an undo would leave, or `null` if there is nothing that the visitor may take back. */
export function undoTarget(game: GameState): number | null {
  const { position, lockedTiles, link, result } = game;
  const seat = visitorSeat(game);
  const tiles = seat ? position.placers.lastIndexOf(seat) : position.moves.length - 1;
  if (opponentOfGame(game) === "link" && (result || tiles < (link?.last ?? link?.first ?? 0))) return null;
  return tiles >= lockedTiles ? tiles : null;
}

export function undo(game: GameState): GameState {
  const tiles = undoTarget(game);
  if (tiles === null) return game;
  const { link, playedBy } = game;
  return {
    ...game,
    position: rewound(game.position, tiles),
    result: null,
    aided: true,
    playedBy: tiles === 0 ? null : playedBy,
    link: link && tiles < (link.last ?? 0) ? null : link,
  };
}

export function markAided(game: GameState): GameState {
  return game.aided ? game : { ...game, aided: true };
}

/**
 * A finished game keeps its players. Where two people were playing, whoever calls another opponent in takes
 * `seat` or else keeps the turn.
 */
export function changeOpponent(game: GameState, opponent: Opponent, seat: Player | null): GameState {
  if (game.result || opponent === opponentOfGame(game)) return game;
  const { toMove, moves } = game.position;
  const localSide = visitorSeat(game) ?? seat ?? toMove;
  const link = opponent === "link" ? { first: moves.length, last: null } : null;
  return { ...game, localSide, players: playersOf(localSide, opponent), link };
}

/** Whether a person has placed a tile or sent an invitation, as opposed to watching the computer open. */
export function hasBegun(game: GameState): boolean {
  const placers = game.position.placers.slice(game.lockedTiles);
  return (
    placers.some((player) => game.players[player].kind !== "computer") ||
    (opponentOfGame(game) === "link" && game.link?.last === 0)
  );
}

/** Whether the other player of a game by link is waiting for a link from this copy. */
export function isUnsent(game: Pick<GameState, "players" | "localSide" | "link" | "position">): boolean {
  const { link, position, localSide } = game;
  const [opponent, tiles] = [opponentOfGame(game), position.moves.length];
  if (!link || link.last === tiles) return false;
  // Two people who opened a link have played one tile so far, and may yet choose to send it.
  if (opponent === "human") return link.last === tiles - 1;
  return opponent === "link" && position.toMove !== localSide;
}

/** The game once it has gone out as a link. Sending one's move gives the other seat to whoever receives it. */
export function markSent(game: GameState): GameState {
  if (typeof opponentOfGame(game) === "number") return game;
  const { position, link } = game;
  const tiles = position.moves.length;
  const localSide = opponentOf(position.toMove);
  const seats = isUnsent(game) && { localSide, players: playersOf(localSide, "link") };
  return { ...game, ...seats, link: { first: link?.first ?? tiles, last: tiles } };
}

/** The game once a link has brought it to `position`, where it is the visitor's turn. */
export function receiveLink(game: GameState, position: Snapshot): GameState {
  const tiles = position.moves.length;
  const localSide = opponentOfGame(game) === "link" ? game.localSide : position.toMove;
  return {
    ...game,
    position,
    localSide,
    players: playersOf(localSide, "link"),
    result: resultOf(position),
    playedBy: "mixed",
    link: { first: game.link?.first ?? tiles, last: tiles },
  };
}

/** For a player whom a link has seated on the wrong side, as their own link does on a second device. */
export function swapSeats(game: GameState): GameState {
  const localSide = opponentOf(game.localSide);
  return { ...game, localSide, players: playersOf(localSide, opponentOfGame(game)) };
}
