/** The game on the first screen: it starts from stored settings, a link or the history, and is kept as it goes. */
import type { SinapsisGameElement } from "../element/api";
import { readAttributes } from "../element/attributes";
import { presenterOf } from "../element/game-element";
import { asFault } from "../engine/fault";
import { readPosition } from "../engine/positions";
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
  /** The record that the other player last had, in a game played by link. */
  #sent = "";

  constructor(element: SinapsisGameElement, store: Store) {
    this.element = element;
    this.#store = store;
    presenterOf(element).onUpdate = () => this.#keep();
    element.addEventListener("sinapsis-change", ({ detail }) =>
      store.setPreferences({ [detail.name]: detail.value }),
    );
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

  get linked(): boolean {
    return this.#match?.opponent === "human" && Boolean(this.#entry?.linked);
  }

  /** Whether a tile has been placed here that the other player has not been sent. */
  get unsent(): boolean {
    return this.linked && this.#match?.position.record !== this.#sent;
  }

  /** From now on the game's next tile may arrive as a link. */
  markSent(): void {
    if (this.#entry) this.#entry.linked = this.#match?.opponent === "human";
    this.#sent = this.#match?.position.record ?? "";
    this.#keep();
  }

  #begin(attributes: Params, position?: Snapshot, saved?: Listed, linked?: boolean): void {
    const { element } = this;
    const wanted: Params = {
      ...this.#preferred(),
      ...attributes,
      ...(position && { rules: position.rules }),
    };
    this.#match = undefined;
    assign(element, Object.fromEntries([...LASTING, "seed"].map((name) => [name, wanted[name] || null])));
    const presenter = presenterOf(element);
    const side = saved ? saved.seat : position?.at && !attributes.side ? null : undefined;
    presenter.open(position, side === undefined ? {} : { side });
    this.#match = presenter.session.base as Match;
    this.#entries.set(this.#match, new Entry(this.#store.games, saved, linked));
    this.#sent = this.#match.position.record;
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

  /** Takes up a stored game, by default the last one. Without one that can be read, a new game starts. */
  resume(id: string = this.#store.currentGame): void {
    const game = id ? this.#store.games.get(id) : null;
    try {
      if (game) {
        const attributes = { opponent: game.opponent, hide: game.hide };
        checkAttributes(attributes);
        this.#begin(attributes, readPosition(game.record), { ...game, id });
        return;
      }
    } catch (error) {
      asFault(error);
      this.#store.vault.tell("unreadable");
    }
    this.#begin({});
  }

  /** Opens a linked game. One that is already here, or is its next tile, carries on in the same entry. */
  receive(position: Snapshot, attributes: Params): void {
    const opponent = attributes.opponent ?? (attributes.side ? undefined : "human");
    const byLink = opponent?.trim().toLowerCase() === "human";
    const precedes = ({ record, linked, seat }: SavedGame): boolean =>
      linked &&
      seat === null &&
      position.record.startsWith(record) &&
      position.record.length - record.length <= " a1".length;
    const game = byLink ? this.#store.games.list().find(precedes) : undefined;
    this.#begin({ hide: "", ...attributes, ...(opponent && { opponent }) }, position, game, byLink);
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
    if (moves.length === 0) entry.discard();
    else
      entry.save({
        record,
        opponent: String(opponent),
        hide,
        seat,
        winner: end?.winner ?? null,
        linked: entry.linked,
      });
    if (isNew || entry.id !== before) this.#store.currentGame = entry.id;
    this.onChange?.();
  }

  /** The player has started another game, with the settings that are on show. */
  #leave(): void {
    const shown = LASTING.map((name) => [name, this.element.getAttribute(name) ?? ""]);
    this.#store.setPreferences(Object.fromEntries(shown));
    // A game in which only the computer has moved is not worth a place in the history.
    if (this.#match?.seat === "second" && this.#match.position.moves.length === 1) this.#entry?.discard();
  }
}
