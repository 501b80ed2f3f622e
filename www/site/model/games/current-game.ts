/** The game on the first screen: where it comes from, and saving it whenever it changes. */

import { batch, signal } from "@preact/signals";
import { orNull } from "../../../engine/errors";
import { emptyPosition } from "../../../engine/positions";
import { type GameState, hasBegun, opponentOfGame, swapSeats } from "../../../play/game-state";
import { Match } from "../../../play/match";
import { DEFAULT_OPTIONS, type GameOptions } from "../../../play/options";
import { isSame } from "../../store/fields";
import { GUEST } from "../people/players";
import { isToday } from "../progress/progress";
import type { Store } from "../store";
import { type Entry, gameIdOf, MAX_GAME_NAME_LENGTH, parseGame } from "./games";
import { HistoryEntry, isAlike, lacksMoves } from "./history-entry";
import { type ImportedGame, type Placement, placeImportedGame } from "./imported-games";
import { findLastGame, forgetTabGame, saveTabGame } from "./tab-game";

/** What another tab has taken from this one. */
export type Removal = "game" | "player";

interface Current {
  match: Match;
  /** The match's game as it was last saved. */
  game: GameState;
  /** What the next game starts from. */
  options: GameOptions;
}

export class CurrentGame {
  readonly #store: Store;
  readonly #onRemoval: (removal: Removal) => void;
  readonly #current = signal<Current | undefined>(undefined);
  #entry: HistoryEntry;
  /** The entry of the game that the player can go back to. */
  #previous: HistoryEntry | null = null;
  /** Whether the game came in or was played on in this tab. A tab that only shows it gives way to the others. */
  #isOwn = false;

  /** The engine has to be loaded. */
  constructor(store: Store, onRemoval: (removal: Removal) => void) {
    this.#store = store;
    this.#onRemoval = onRemoval;
    this.#entry = new HistoryEntry(store.games);
    if (!this.#leaveRemovedPlayer()) this.#resumeLast();
  }

  /** A signal: a component that reads it is drawn again when the game changes. */
  get current(): Current {
    return this.#current.value as Current;
  }

  get preferredOptions(): GameOptions {
    const { rules, opponent = DEFAULT_OPTIONS.opponent, side = null, hide = [] } = this.#store.preferences;
    return {
      rules: orNull(() => emptyPosition(rules).rules) ?? DEFAULT_OPTIONS.rules,
      // A game by link is begun on purpose, in the settings or by Play again.
      opponent: opponent === "link" ? "human" : opponent,
      side,
      hide,
      seed: null,
    };
  }

  #prefer({ rules, opponent, side, hide }: GameOptions): void {
    this.#store.setPreferences({ rules, opponent, side, hide: [...hide] });
  }

  /** Puts `match` on the board. A game in which only the computer has moved is not worth a place in the history. */
  #show(match: Match, options: GameOptions, entry: HistoryEntry): void {
    const left = this.#current.peek()?.game;
    if (left && !hasBegun(left) && entry.id !== this.#entry.id) this.#entry.discard();
    if (!match.previous) this.#previous = null;
    else if (match.previous === left) this.#previous = this.#entry;
    this.#entry = entry;
    this.#save(match, options, true);
  }

  #save(match: Match, options: GameOptions, isNew = false): void {
    const { game, previous } = match;
    const before = this.#entry.id;
    batch(() => {
      if (game.position.moves.length > 0 || hasBegun(game)) this.#entry.save(game);
      else this.#entry.discard();
      const { id } = this.#entry;
      const previousId = (previous && this.#previous?.id) || "";
      saveTabGame(this.#store, match, {
        game: id,
        previous: previousId,
        opponent: options.opponent,
        isOwn: this.#isOwn,
      });
      if (isNew || id !== before) this.#store.setPreferences({ game: id });
      this.#current.value = { match, game, options };
    });
  }

  /** Takes in the board's state, after the player or the computer has acted on it. */
  follow(match: Match, options: GameOptions): void {
    const { match: known, game: saved, options: before } = this.current;
    const hasNewOptions = !isSame(options, before);
    if (match === known && match.game === saved && !hasNewOptions) return;
    if (this.#leaveRemovedPlayer() || (match === known && this.#leaveDeletedGame())) return;
    this.#isOwn = true;
    // A game's hidden aids may be a friend's choice. They are the player's own only once the player changes them.
    const hasChangedAids = match === known && String(options.hide) !== String(before.hide);
    const { hide } = hasChangedAids ? options : this.preferredOptions;
    if (match !== known || hasNewOptions) this.#prefer({ ...options, hide });
    if (match === known) this.#save(match, options);
    else if (match.game === known.previous)
      this.#show(match, options, this.#previous ?? new HistoryEntry(this.#store.games));
    else this.#showNew(match, options, hide);
  }

  /** A new game has the player's `own` aids, but a return match by link keeps those that both have played with. */
  #showNew(match: Match, options: GameOptions, own: GameOptions["hide"]): void {
    const entry = new HistoryEntry(this.#store.games);
    const mine = { ...options, hide: own };
    if (options.opponent === "link" || String(options.hide) === String(own))
      this.#show(match, options, entry);
    else this.#show(Match.start(match.position, mine, 0, match), mine, entry);
  }

  /** A new game with these options, which then last. */
  start(changes: Partial<GameOptions> = {}, offersWayBack = true): void {
    const options = { ...this.preferredOptions, ...changes };
    const position = emptyPosition(options.rules);
    const replaced = offersWayBack ? this.#current.peek()?.match : undefined;
    if (Object.keys(changes).length > 0) this.#prefer({ ...options, rules: position.rules });
    this.#show(
      Match.start(position, options, 0, replaced),
      { ...options, rules: position.rules },
      new HistoryEntry(this.#store.games),
    );
  }

  #open(
    game: GameState,
    entry: Entry | null,
    changes: Partial<GameOptions> = {},
    previous: GameState | null = null,
  ): void {
    const own = { rules: game.position.rules, hide: game.hide, opponent: opponentOfGame(game) };
    const options = { ...this.preferredOptions, ...changes, ...own };
    if (game.result && changes.opponent) options.opponent = changes.opponent;
    this.#show(new Match(game, previous), options, new HistoryEntry(this.#store.games, entry));
  }

  /** Says whether the entry could be read. */
  resume(entry: Entry): boolean {
    const game = parseGame(entry);
    if (game) this.#open(game, entry);
    else this.#store.database.reportUnreadable();
    return game !== null;
  }

  /** Opens a game from elsewhere. One that is already here keeps its entry, unless `asNew`. */
  receive(imported: ImportedGame, asNew = false): Placement["remark"] {
    const { games } = this.#store;
    const { game, entry, remark } = placeImportedGame(imported, games, asNew);
    this.#isOwn = true;
    const isRenamed = entry !== null && gameIdOf(entry.id) !== game.id;
    const { side, seed } = imported.options;
    this.#open(game, isRenamed ? null : entry, { side: side ?? this.preferredOptions.side, seed });
    const known = entry ? games.names(gameIdOf(entry.id)) : {};
    const tag = (name: string): string | undefined => imported.tags?.[name]?.slice(0, MAX_GAME_NAME_LENGTH);
    games.setNames(game.id, {
      ...known,
      first: known.first || tag("First"),
      second: known.second || tag("Second"),
    });
    if (isRenamed) games.discard(entry.id);
    return remark;
  }

  /** Clears the board of a game against the computer that ended on an earlier day. It stays in the history. */
  clearOldEnding(): void {
    const { stored } = this.#entry;
    if (stored?.result && typeof opponentOfGame(stored) === "number" && !isToday(stored.time))
      this.start({}, false);
  }

  /** Gives the visitor the other seat of a game by link. */
  swapSeats(): void {
    this.#open(swapSeats(this.current.game), this.#entry.stored);
  }

  #resumeLast(): void {
    const { source, entry, previous, opponent, wasDeleted, isOwn } = findLastGame(this.#store);
    this.#isOwn = isOwn;
    const game = source && parseGame(source);
    this.#previous = previous && new HistoryEntry(this.#store.games, previous);
    if (game) this.#open(game, entry, { opponent }, previous && parseGame(previous));
    else this.start(opponent === "link" ? { opponent } : {}, false);
    if (source && !game) this.#store.database.reportUnreadable();
    if (wasDeleted) this.#onRemoval("game");
  }

  switchPlayer(id: string): void {
    batch(() => {
      forgetTabGame(this.#store);
      this.#store.player = id;
      this.#entry = new HistoryEntry(this.#store.games);
      this.#resumeLast();
    });
  }

  #leaveRemovedPlayer(): boolean {
    const { players, player } = this.#store;
    if (players.exists(player)) return false;
    this.switchPlayer(GUEST);
    this.#onRemoval("player");
    return true;
  }

  #leaveDeletedGame(byThisTab = false): boolean {
    if (!this.#entry.isDeleted) return false;
    this.start({}, false);
    if (!byThisTab) this.#onRemoval("game");
    return true;
  }

  /** Catches up with the history, after an entry was deleted here or another tab has written. */
  sync(byThisTab = false): void {
    if (this.#leaveRemovedPlayer() || this.#leaveDeletedGame(byThisTab)) return;
    const { match, game, options } = this.current;
    const { stored } = this.#entry;
    if (match.previous && this.#previous?.isDeleted) this.#show(new Match(game), options, this.#entry);
    else if (stored && opponentOfGame(stored) === "link") {
      // A game by link has one true state, so all tabs follow it. Any other may go two ways.
      if (!isAlike(stored, game)) this.resume(stored);
    } else if (hasBegun(game) && (!stored || lacksMoves(stored, game.position.record))) this.#resumeLast();
  }
}
