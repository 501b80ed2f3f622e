/** The game on the first screen: it starts from stored settings, a link or the history, and is kept as it goes. */
import type { SinapsisGameElement } from "../element/api";
import { readAttributes } from "../element/attributes";
import { presenterOf } from "../element/game-element";
import { asFault } from "../engine/fault";
import { continues, readPosition } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { Match } from "../play/match";
import { assign, html } from "../view/markup";
import type { Params } from "./links";
import type { SavedGame } from "./store/formats";
import { newGameId } from "./store/games";
import type { Store } from "./store/store";

/** The attributes that last from one visit to the next. */
export const LASTING = ["rules", "opponent", "side", "hide"] as const;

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
  /** The game as this tab last stored it. */
  #saved: { id: string; game: SavedGame } | null = null;
  #linked = false;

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

  get linked(): boolean {
    return this.#linked;
  }

  /** From now on the game's next tile may arrive as a link. */
  markLinked(): void {
    this.#linked = this.#match?.opponent === "human";
    this.#keep();
  }

  #begin(
    attributes: Params,
    position?: Snapshot,
    saved?: { id: string; game: SavedGame },
    linked = false,
  ): void {
    const { element } = this;
    const wanted: Params = {
      ...this.#preferred(),
      ...attributes,
      ...(position && { rules: position.rules }),
    };
    this.#match = undefined;
    assign(element, Object.fromEntries([...LASTING, "seed"].map((name) => [name, wanted[name] || null])));
    const presenter = presenterOf(element);
    const side = saved ? saved.game.seat : position?.at && !attributes.side ? null : undefined;
    presenter.open(position, side === undefined ? {} : { side });
    this.#match = presenter.session.base as Match;
    this.#saved = saved ?? null;
    this.#linked = linked;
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
        this.#begin(attributes, readPosition(game.record), { id, game }, game.linked);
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
    this.#begin(
      { hide: "", ...attributes, ...(opponent && { opponent }) },
      position,
      game && { id: game.id, game },
      byLink,
    );
  }

  showAids(): void {
    this.#store.setPreferences({ hide: "" });
    this.element.removeAttribute("hide");
  }

  #keep(): void {
    if (!this.#match) return;
    const match = presenterOf(this.element).session.base;
    if (!(match instanceof Match)) return;
    if (match !== this.#match) {
      this.#match = match;
      this.#saved = null;
      this.#linked = false;
      this.#store.currentGame = "";
    }
    this.#save(match);
    this.onChange?.();
  }

  #save({ position, opponent, seat }: Match): void {
    const { games } = this.#store;
    const { record, end, moves } = position;
    const hide = this.element.getAttribute("hide") ?? "";
    const game = {
      record,
      opponent: String(opponent),
      hide,
      seat,
      winner: end?.winner ?? null,
      linked: this.#linked,
      time: 0,
    };
    const saved = this.#saved;
    if (saved ? sameGame(saved.game, game) : moves.length === 0) return;
    // A finished game stays as it ended, and one that another tab has carried on is theirs.
    const stored = saved && games.get(saved.id);
    const ours =
      saved &&
      stored?.record === saved.game.record &&
      (!stored.winner || continues(position, readPosition(stored.record)));
    if (moves.length === 0) {
      if (ours) games.remove(saved.id);
      this.#saved = null;
    } else {
      // The result belongs to the opponent against whom it was won.
      const kept =
        ours && stored?.winner ? { ...stored, linked: game.linked } : { ...game, time: Date.now() };
      this.#saved = { id: ours ? saved.id : newGameId(), game };
      games.put(this.#saved.id, kept);
    }
    this.#store.currentGame = this.#saved?.id ?? "";
  }
}

function sameGame(a: SavedGame, b: SavedGame): boolean {
  return (["record", "opponent", "hide", "seat", "linked"] as const).every((field) => a[field] === b[field]);
}
