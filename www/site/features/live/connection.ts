/**
 * Keeps one game up to date, whatever the network does. The game is polled all the time: every three seconds
 * while its stream works, which tells the server that the player is there, and otherwise every second.
 */

import type { Signal } from "@preact/signals";
import { batch, signal } from "@preact/signals";
import type { LiveGame } from "../../model/server/live-game";
import { asRequestError, request } from "../../model/server/request";
import type { Seats, SentMove } from "../../model/server/seats";
import { EventStream } from "./event-stream";

const TICK_MS = 1000;
const TICKS_WITH_STREAM = 3;
/** What a server says of a game that is not in its folder, or of a key that is not. */
const UNKNOWN = ["unknown-game", "no-key"];
const UNKNOWN_WAIT_MS = 3000;

export class Connection {
  readonly code: string;
  readonly game = signal<LiveGame | null>(null);
  /** The player's move, until the server has taken or refused it. */
  readonly pending: Signal<SentMove | null>;
  /** The code of the last request's failure, or `null` if it was answered. */
  readonly failure = signal<string | null>(null);
  readonly #seats: Seats;
  readonly #key: string | undefined;
  /** When the clock of `game` was read, by `performance.now()`. */
  #clockTime = 0;
  #stream: EventStream | undefined;
  /** Counts the requests, so that only the last one's failure is believed. */
  #requests = 0;
  #isWaiting = false;
  #idleTicks = 0;

  /** `key` is used in place of the seat's token. */
  constructor(code: string, seats: Seats, key?: string) {
    this.code = code;
    this.#seats = seats;
    this.#key = key;
    this.pending = signal((!key && seats.get(code)?.move) || null);
  }

  get #token(): string | undefined {
    return this.#key ?? this.#seats.get(this.code)?.token;
  }

  /** Whether the player has a seat in it. Then a server that does not know it has been started with the wrong folder. */
  get isAwaited(): boolean {
    return this.#seats.get(this.code)?.isOver === false;
  }

  #setPending(move: SentMove | null): void {
    this.pending.value = move;
    this.#seats.keepMove(this.code, move ?? undefined);
  }

  /** Runs until `signal` aborts. */
  start(signal: AbortSignal): void {
    const stream = new EventStream(
      this.code,
      () => this.#token,
      (game) => this.hear(game),
      () => this.sync(),
    );
    this.#stream = stream;
    const wake = (): void => {
      if (document.hidden) return;
      stream.open();
      void this.sync();
    };
    const timer = setInterval(() => this.#tick(), TICK_MS);
    for (const name of ["online", "focus", "visibilitychange"]) addEventListener(name, wake, { signal });
    addEventListener("offline", () => this.sync(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      stream.stop();
    });
    stream.open();
    void this.sync();
  }

  /** The milliseconds since the game's clock was read. */
  get clockAge(): number {
    return performance.now() - this.#clockTime;
  }

  play(move: SentMove): void {
    this.#setPending(move);
    void this.sync();
  }

  /** It rejects with a `RequestError`, and is not sent again. */
  async act(action: "resign" | "rematch" | "cancel"): Promise<LiveGame> {
    const game = await request<LiveGame>(`games/${this.code}/${action}`, this.#token, {});
    if (game.version >= this.#version) this.#accept(game);
    return game;
  }

  /** Sends the pending move, which the server takes any number of times, or else asks for the game. */
  async sync(): Promise<void> {
    const [number, move, known] = [++this.#requests, this.pending.peek(), this.#version];
    [this.#isWaiting, this.#idleTicks] = [true, 0];
    try {
      const game = await request<LiveGame>(
        `games/${this.code}${move ? "/moves" : ""}`,
        this.#token,
        move ?? undefined,
      );
      batch(() => {
        if (move && this.pending.peek() === move) this.#setPending(null);
        // An older game is a late answer if a newer one arrived meanwhile, and otherwise comes from a restored backup.
        if (game.version >= this.#version || known === this.#version) this.#accept(game);
        this.failure.value = null;
      });
    } catch (caught) {
      const { code, isTemporary, waitMs } = asRequestError(caught);
      const isUnknown = UNKNOWN.includes(code);
      if (move && !isTemporary && !isUnknown && this.pending.peek() === move) {
        this.#setPending(null);
        return await this.sync();
      }
      if (number !== this.#requests) return;
      this.failure.value = code;
      this.#idleTicks = -(isUnknown ? UNKNOWN_WAIT_MS : waitMs) / TICK_MS;
    } finally {
      if (number === this.#requests) this.#isWaiting = false;
    }
  }

  get #version(): number {
    return this.game.peek()?.version ?? 0;
  }

  #accept(game: LiveGame): void {
    this.#clockTime = performance.now();
    if (!this.#key) this.#seats.follow(game);
    this.game.value = game;
  }

  /** Takes the game from a stream or a ticket. That may have waited, so it sets the clock only where it brings a change. */
  hear(game: LiveGame): void {
    const known = this.game.peek();
    if (!known || game.version > known.version) this.#accept(game);
    else if (game.version === known.version) this.game.value = { ...known, players: game.players };
  }

  #tick(): void {
    const failure = this.failure.peek();
    if (this.#isWaiting || (UNKNOWN.includes(failure ?? "") && !this.isAwaited)) return;
    const isStreaming = this.#stream?.has(this.#version);
    if (!isStreaming && !failure && !document.hidden) this.#stream?.reopenIfDue();
    if (++this.#idleTicks >= (isStreaming && !failure ? TICKS_WITH_STREAM : 1)) void this.sync();
  }
}
