/** Decides what a game that arrives as a link or a text is: a new one, or one in the history. */
import type { Snapshot } from "../../../engine/values";
import { type GameState, newGame, opponentOfGame, receiveLink } from "../../../play/game-state";
import type { GameOptions } from "../../../play/options";
import { GUEST } from "../people/players";
import type { Store } from "../store";
import { relation } from "./game-kind";
import { type Entry, Games, parseGame } from "./games";

export interface ImportedGame {
  position: Snapshot;
  options: GameOptions;
  /** The id that both copies of a game by link share, if the link has one. */
  gameId?: string;
  /** Whether it came as a link, which may be answered with another. */
  isLink: boolean;
  /** Whether the visitor has said that its tiles of their side are theirs, placed on another device. */
  isVouchedFor?: boolean;
  /** The tags of the study that it came in, whose `First` and `Second` name its players in the history. */
  tags?: Record<string, string | undefined>;
}

export interface Placement {
  game: GameState;
  /** The entry that the game carries on. */
  entry: Entry | null;
  /**
   * `behind`: the link is older than the copy here. `diverged`: they have different moves, and both are kept.
   * `ownMove`: the link ends with a tile of the visitor's side that was not placed here.
   * `playedForYou`: it has such a tile and a rival's as well, so the copy here is left as it was.
   */
  remark?: "behind" | "diverged" | "ownMove" | "playedForYou";
}

interface Relative {
  game: GameState;
  entry: Entry;
  /** How many more tiles the imported game has. */
  ahead: number;
}

/** The entries that hold `position`, or the same game at an earlier or a later tile. */
function relativesOf(position: Snapshot, entries: Entry[]): Relative[] {
  return entries.flatMap((entry) => {
    const game = relation(position.record, entry.record) === "differs" ? null : parseGame(entry);
    return game ? [{ game, entry, ahead: position.moves.length - game.position.moves.length }] : [];
  });
}

/** The game by link that `position` continues. Only the rival's next tile is taken on trust. */
function continueByLink(
  { game, entry, ahead }: Relative,
  { position, isVouchedFor }: ImportedGame,
): Placement {
  if (ahead > 1 && opponentOfGame(game) === "link" && !isVouchedFor)
    return { game, entry, remark: "playedForYou" };
  const next = receiveLink(game, position);
  return { game: next, entry, remark: next.localSide === position.toMove ? undefined : "ownMove" };
}

function placeSeated(imported: ImportedGame, id: string, games: Games): Placement {
  const { position, options } = imported;
  const entries = games.list(id).filter((entry) => !entry.live);
  const relatives = relativesOf(position, entries);
  const known = relatives.find(({ ahead }) => ahead <= 0);
  if (known?.ahead === 0 && opponentOfGame(known.game) !== "link")
    return { ...known, game: receiveLink(known.game, position) };
  if (known) return { ...known, remark: known.ahead < 0 ? "behind" : undefined };
  // The first answer to a plain link brings the id that the game has from then on.
  const shared = (): Entry[] =>
    games.list().filter((entry) => entry.link && opponentOfGame(entry) === "human");
  const [nearest] = relatives.sort((a, b) => a.ahead - b.ahead);
  const earlier = nearest ?? relativesOf(position, shared()).find(({ ahead }) => ahead === 1);
  if (earlier) return continueByLink({ ...earlier, game: { ...earlier.game, id } }, imported);
  const game = { ...receiveLink(newGame(position, { ...options, opponent: "human" }), position), id };
  return { game, entry: null, remark: entries.length > 0 ? "diverged" : undefined };
}

/** Whether the game has answered a link of `tiles` tiles, as opposed to being played on from it by two people. */
function hasAnswered({ game, ahead }: Relative, tiles: number): boolean {
  if (!game.link || ahead >= 0 || game.link.first > tiles) return false;
  // Version 1 did not record which tiles had been sent.
  if (game.link.last === null) return true;
  return opponentOfGame(game) === "link" || (ahead === -1 && game.link.last === tiles && !game.result);
}

function placeForTwo(imported: ImportedGame, games: Games): Placement {
  const { position, options, isLink } = imported;
  const tiles = position.moves.length;
  const relatives = relativesOf(
    position,
    games.list().filter((entry) => typeof opponentOfGame(entry) !== "number" && !entry.live),
  );
  const link = (game?: GameState): GameState["link"] =>
    isLink ? { first: game?.link?.first ?? tiles, last: tiles } : null;
  const same = relatives.find(({ ahead }) => ahead === 0);
  if (same) return same.game.link ? same : { ...same, game: { ...same.game, link: link() } };
  const answered = isLink && relatives.find((relative) => hasAnswered(relative, tiles));
  if (answered) return { ...answered, remark: "behind" };
  const fresh = newGame(position, options);
  const earlier = relatives.find(({ game, ahead }) => game.link && ahead === 1);
  if (!earlier) return { game: { ...fresh, link: link() }, entry: null };
  const { game, entry } = earlier;
  if (opponentOfGame(game) === "link") return continueByLink(earlier, imported);
  return { game: { ...fresh, id: game.id, link: link(game) ?? game.link }, entry };
}

/** Another player of this browser who is waiting for this link, unless the current one has its game too. */
export function addresseeOf(
  { position, gameId }: ImportedGame,
  { people, players, player }: Store,
): string | undefined {
  const entriesOf = (id: string): Entry[] => (gameId ? new Games(people.person(id)).list(gameId) : []);
  const awaits = (entry: Entry): boolean =>
    opponentOfGame(entry) === "link" && entry.localSide === position.toMove;
  if (!gameId || entriesOf(player).length > 0) return undefined;
  return [GUEST, ...players.list().map(({ id }) => id)].find((id) => entriesOf(id).some(awaits));
}

/** With `asNew`, the history is left out of it. */
export function placeImportedGame(imported: ImportedGame, games: Games, asNew = false): Placement {
  const { position, options, gameId } = imported;
  if (asNew) return { game: newGame(position, options), entry: null };
  if (gameId) return placeSeated(imported, gameId, games);
  if (options.opponent === "human") return placeForTwo(imported, games);
  const hasSameSeats = (entry: Entry): boolean =>
    opponentOfGame(entry) === options.opponent && (options.side === null || options.side === entry.localSide);
  const same = relativesOf(position, games.list().filter(hasSameSeats)).find(({ ahead }) => ahead === 0);
  return same ?? { game: newGame(position, options), entry: null };
}
