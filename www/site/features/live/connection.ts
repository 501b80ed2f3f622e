/**
 * Keeps one game up to date, whatever the network does. The game is polled all the time: every three seconds
 * while its stream works, which tells the server that the player is there, and otherwise every second.
 */
import { batch, signal } from "@preact/signals";
import type { LiveGame } from "../../model/live-games";
import { EventStream } from "./event-stream";
import { asRequestError, fetchGame, type SentMove, sendAction, sendMove } from "./requests";

const TICK_MS = 1000;
const TICKS_WITH_STREAM = 3;

export class Connection {
  readonly code: string;
  readonly game = signal<LiveGame | null>(null);
  /** The player's move, until the server has taken or refused it. */
  readonly pending = signal<SentMove | null>(null);
  /** The code of the last request's failure, or `null` if it was answered. */
  readonly failure = signal<string | null>(null);
  readonly #token: () => string | undefined;
  /** When the clock of `game` was read, by `performance.now()`. */
  #clockTime = 0;
  #stream: EventStream | undefined;
  /** Counts the requests, so that only the last one's failure is believed. */
  #requests = 0;
  #isWaiting = false;
  #idleTicks = 0;

  constructor(code: string, token: () => string | undefined) {
    this.code = code;
    this.#token = token;
  }

  /** Runs until `signal` aborts. */
  start(signal: AbortSignal): void {
    const stream = new EventStream(
      this.code,
      (game) => this.#onEvent(game),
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
    this.pending.value = move;
    void this.sync();
  }

  /** It rejects with a `RequestError`, and is not sent again. */
  async act(action: "resign" | "rematch"): Promise<LiveGame> {
    const game = await sendAction(this.code, this.#token(), action);
    if (game.version >= this.#version) this.#accept(game);
    return game;
  }

  /** Sends the pending move, which the server takes any number of times, or else asks for the game. */
  async sync(): Promise<void> {
    const [request, move, known] = [++this.#requests, this.pending.peek(), this.#version];
    [this.#isWaiting, this.#idleTicks] = [true, 0];
    try {
      const game = await (move
        ? sendMove(this.code, this.#token(), move)
        : fetchGame(this.code, this.#token()));
      batch(() => {
        if (this.pending.peek() === move) this.pending.value = null;
        // An older game is a late answer if a newer one arrived meanwhile, and otherwise comes from a restored backup.
        if (game.version >= this.#version || known === this.#version) this.#accept(game);
        this.failure.value = null;
      });
    } catch (caught) {
      const { code, isTemporary, waitMs } = asRequestError(caught);
      if (move && !isTemporary && this.pending.peek() === move) {
        this.pending.value = null;
        return await this.sync();
      }
      if (request !== this.#requests) return;
      this.failure.value = code;
      this.#idleTicks = -waitMs / TICK_MS;
    } finally {
      if (request === this.#requests) this.#isWaiting = false;
    }
  }

  get #version(): number {
    return this.game.peek()?.version ?? 0;
  }

  #accept(game: LiveGame): void {
    this.#clockTime = performance.now();
    this.game.value = game;
  }

  /** An event may have waited in a proxy, so it sets the clock only where it brings a change. */
  #onEvent(game: LiveGame): void {
    const known = this.game.peek();
    if (!known || game.version > known.version) this.#accept(game);
    else if (game.version === known.version) this.game.value = { ...known, players: game.players };
  }

  #tick(): void {
    const failure = this.failure.peek();
    if (this.#isWaiting || failure === "unknown-game") return;
    const isStreaming = this.#stream?.has(this.#version);
    if (!isStreaming && !failure && !document.hidden) this.#stream?.reopenIfDue();
    if (++this.#idleTicks >= (isStreaming && !failure ? TICKS_WITH_STREAM : 1)) void this.sync();
  }
}
