/**
 * A game's server-sent events. Over plain HTTP a browser has six connections to a server for all its tabs, so
 * only the tab that was last in use keeps a stream. The others poll.
 */

import { EventSource } from "eventsource";
import type { LiveGame } from "../../model/server/live-game";
import { authorization } from "../../model/server/request";

/** How long a stream that has failed or fallen behind is left before it is opened again. */
const REOPEN_MS = 10_000;

export class EventStream {
  readonly #code: string;
  readonly #token: () => string | undefined;
  readonly #onGame: (game: LiveGame) => void;
  readonly #onBreak: () => void;
  readonly #tabs = new BroadcastChannel("sinapsis-live");
  #source: EventSource | undefined;
  /** `null` while another tab has the stream. */
  #openedAt: number | null = null;
  /** Of the last game that the open stream delivered. */
  #version = 0;

  constructor(
    code: string,
    token: () => string | undefined,
    onGame: (game: LiveGame) => void,
    onBreak: () => void,
  ) {
    this.#code = code;
    this.#token = token;
    this.#onGame = onGame;
    this.#onBreak = onBreak;
    this.#tabs.onmessage = () => {
      this.#openedAt = null;
      this.#close();
    };
  }

  /** A proxy that blocks or buffers the stream keeps it from ever having the latest version. */
  has(version: number): boolean {
    return this.#version >= version;
  }

  /** Takes the stream from any other tab. */
  open(): void {
    this.#tabs.postMessage(null);
    this.#close();
    this.#openedAt = performance.now();
    // The browser's own sends no token, which a tournament's game needs.
    this.#source = new EventSource(new URL(`api/games/${this.#code}/events`, location.href), {
      fetch: (url, init) =>
        fetch(url, { ...init, headers: { ...init.headers, ...authorization(this.#token()) } }),
    });
    this.#source.onmessage = ({ data }) => {
      const game: LiveGame = JSON.parse(data);
      this.#version = game.version;
      this.#onGame(game);
    };
    this.#source.onerror = () => {
      const hasWorked = this.#version > 0;
      this.#close();
      if (hasWorked) this.#onBreak();
    };
  }

  reopenIfDue(): void {
    if (this.#openedAt !== null && performance.now() - this.#openedAt > REOPEN_MS) this.open();
  }

  stop(): void {
    this.#close();
    this.#tabs.close();
  }

  #close(): void {
    this.#source?.close();
    this.#version = 0;
  }
}
