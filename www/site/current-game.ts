/** The game on the first screen: it starts from stored settings, a link or the history, and is kept as it goes. */
import type { SinapsisGameElement } from "../element/api";
import { DEFAULT_OPPONENT, readAttributes } from "../element/attributes";
import { presenterOf } from "../element/game-element";
import { asCodedError } from "../engine/errors";
import { readPosition, rewound } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { Match } from "../play/match";
import { assign, html } from "../view/markup";
import type { Params } from "./links";
import { Entry } from "./store/entry";
import type { SavedGame } from "./store/formats";
import type { Listed } from "./store/games";
import type { Store } from "./store/store";

/** The attributes that last from one visit to the next. */
const LASTING = ["rules", "opponent", "side", "hide"] as const;

/** Throws what the element would show for these attributes. */
export function checkAttributes(attributes: Params): void {
  const [fault] = readAttributes(html("div", attributes)).faults;
  if (fault) throw fault;
  if (attributes.rules?.trim()) readPosition("", attributes.rules);
}

export class CurrentGame {
  readonly element: SinapsisGameElement;
  onChange: (() => void) | undefined;
  readonly #store: Store;
  /** Unset while one game is being swapped for another. */
  #match: Match | undefined;
  /** By game, since the settings can bring back one that they had replaced. */
  readonly #entries = new WeakMap<Match, Entry>();
  /** The record that the other player last had, in a game that is being played by link. */
  #sent: string | null = null;

  constructor(element: SinapsisGameElement, store: Store) {
    this.element = element;
    this.#store = store;
    presenterOf(element).onUpdate = () => this.#keep();
    element.addEventListener("sinapsis-change", ({ detail }) =>
      store.setPreferences({ [detail.name]: detail.value }),
    );
    addEventListener("storage", () => {
      this.#entry?.recheck();
      this.#keep();
    });
    element.addEventListener("sinapsis-end", () => {
      const { session } = presenterOf(element);
      if (session.hidden.has("hints")) session.act("review");
    });
  }

  get match(): Match | undefined {
    return this.#match;
  }

  get #entry(): Entry | undefined {
    return this.#match && this.#entries.get(this.#match);
  }

  /** Whether there is more on the board than the computer's opening. */
  get joined(): boolean {
    return (this.#match?.position.moves.length ?? 0) > (this.#match?.seat === "second" ? 1 : 0);
  }

  get linked(): boolean {
    return this.#match?.opponent === "human" && this.#sent !== null;
  }

  /** Whether a tile has been placed here that the other player has not been sent. */
  get unsent(): boolean {
    return this.linked && this.#match?.position.record !== this.#sent;
  }

  /** From now on the game's next tile may arrive as a link. */
  markSent(): void {
    if (this.#entry && this.#match?.opponent === "human") this.#entry.linked = true;
    if (this.#sent !== null) this.#sent = this.#match?.position.record ?? null;
    this.#keep();
  }

  #begin(attributes: Params, position?: Snapshot, saved?: Listed, linked = saved?.linked): void {
    const { element } = this;
    const wanted: Params = {
      ...this.#preferred(),
      ...attributes,
      ...(position && { rules: position.rules }),
    };
    if (saved?.id !== this.#entry?.id) this.#leave();
    this.#match = undefined;
    assign(element, Object.fromEntries([...LASTING, "seed"].map((name) => [name, wanted[name] || null])));
    const presenter = presenterOf(element);
    const side = saved ? saved.seat : position?.at && !attributes.side ? null : undefined;
    presenter.open(position, side === undefined ? {} : { side });
    this.#match = presenter.session.base as Match;
    this.#entries.set(this.#match, new Entry(this.#store.games, saved?.id ? saved : null, linked));
    this.#sent = linked ? this.#match.position.record : null;
    this.#store.currentGame = saved?.id ?? "";
    this.#keep();
  }

  /** The stored settings, unless they no longer make sense. */
  #preferred(): Params {
    const { preferences } = this.#store;
    const stored = Object.fromEntries(LASTING.map((name) => [name, preferences[name] ?? ""]));
    try {
      checkAttributes(stored);
      return stored;
    } catch {
      return {};
    }
  }

  /** A new game with these attributes, which then last. */
  start(attributes: Params): void {
    const lasting = LASTING.filter((name) => name in attributes).map((name) => [name, attributes[name]]);
    this.#store.setPreferences({ hide: "", ...Object.fromEntries(lasting) });
    this.#begin(attributes);
  }

  /** Takes up this tab's game or, in a new tab, the last one played. */
  resumeLast(): void {
    const { currentGame: id, tabGame: own } = this.#store;
    const stored = this.#stored(id);
    this.#resume(own && !stored?.record.startsWith(own.record) ? { ...own, id: "" } : stored);
  }

  resume(id: string): void {
    this.#resume(this.#stored(id));
  }

  #stored(id: string): Listed | null {
    const game = id ? this.#store.games.get(id) : null;
    return game && { ...game, id };
  }

  /** Without a game that can be read, a new one starts. One with no id gets an entry of its own. */
  #resume(game: Listed | null): void {
    try {
      if (game) {
        const attributes = { opponent: game.opponent, hide: game.hide };
        checkAttributes(attributes);
        this.#begin(attributes, readPosition(game.record), game);
        return;
      }
    } catch (error) {
      asCodedError(error);
      this.#store.vault.tell("unreadable");
    }
    this.#begin({});
  }

  /** Opens a game from elsewhere. One that is already here, or is its next tile by link, keeps its entry. */
  receive(position: Snapshot, attributes: Params, byLink = true): void {
    const usual = attributes.side ? this.#preferred().opponent || DEFAULT_OPPONENT : "human";
    const opponent = attributes.opponent?.trim().toLowerCase() ?? usual;
    const isHuman = opponent === "human";
    const previous = rewound(position, position.moves.length - 1).record;
    const isSame = (game: SavedGame): boolean =>
      game.opponent === opponent &&
      (game.record === position.record
        ? isHuman || !attributes.side || game.seat === attributes.side
        : isHuman && game.linked && game.record === previous);
    const game = this.#store.games.list().find(isSame);
    // A game that arrives finished was won by someone else, and stays out of the player's results.
    const linked = isHuman ? byLink : (game?.linked ?? position.end !== null);
    this.#begin({ hide: "", ...attributes, opponent }, position, game, linked);
  }

  showAids(): void {
    this.#store.setPreferences({ hide: "" });
    this.element.removeAttribute("hide");
  }

  #keep(): void {
    if (!this.#match) return;
    const match = presenterOf(this.element).session.base;
    if (!(match instanceof Match)) return;
    const isNew = match !== this.#match;
    if (isNew) this.#leave();
    this.#match = match;
    const entry = this.#entry ?? new Entry(this.#store.games);
    this.#entries.set(match, entry);
    const { position, opponent, seat } = match;
    const { record, end, moves } = position;
    const hide = this.element.getAttribute("hide") ?? "";
    const before = entry.id;
    const standing = {
      record,
      opponent: String(opponent),
      hide,
      seat,
      winner: end?.winner ?? null,
      linked: entry.linked,
    };
    if (moves.length === 0) entry.discard();
    else entry.save(standing);
    this.#store.tabGame = moves.length === 0 ? null : { ...standing, time: 0 };
    if (isNew || entry.id !== before) this.#store.currentGame = entry.id;
    this.onChange?.();
  }

  #leave(): void {
    this.#sent = null;
    // A game in which only the computer has moved is not worth a place in the history.
    if (!this.joined) this.#entry?.discard();
  }
}
