/** The server's routes, as docs/server.md lists them. */

import type { Cell, Player } from "../../../engine/values";
import type { Side } from "../../../play/options";
import type { LiveGame } from "../../model/live-games";
import { firstLetters } from "../../model/text";
import { INCREMENT_SECONDS } from "../../ui/clock-choice";

const TIMEOUT_MS = 6000;
const [JOIN_TRIES, JOIN_PAUSE_MS] = [15, 1000];
const MAX_NAME_LENGTH = 40;
export const CODE_LENGTH = 6;

export interface SentMove {
  /** Its number, from 1. */
  tile: number;
  from: Cell;
  to: Cell;
}

export interface SeatToken {
  seat: Player;
  token: string;
}

/** The server's refusal or, with the code `no-answer`, the lack of any answer from it. */
export class RequestError extends Error {
  readonly code: string;
  /** How long the server has asked to be left alone. */
  readonly waitMs: number;

  constructor(code: string, waitMs = 0) {
    super(code);
    this.code = code;
    this.waitMs = waitMs;
  }

  /** Whether the same request may work later. */
  get isTemporary(): boolean {
    return ["no-answer", "busy", "slow-down"].includes(this.code);
  }
}

export function asRequestError(error: unknown): RequestError {
  return error instanceof RequestError ? error : new RequestError("no-answer");
}

/** A code as it was typed or pasted, without its spaces and dashes. */
export function tidyCode(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();
}

async function request<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { "content-type": "application/json" }),
  };
  try {
    const response = await fetch(`api/games${path}`, {
      headers,
      // Chromium would otherwise make a request wait for an earlier one to the same address.
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    throw new RequestError(
      answer.code ?? "no-answer",
      Number(response.headers.get("retry-after")) * 1000 || 0,
    );
  } catch (error) {
    throw asRequestError(error);
  }
}

const clockOf = (minutes: number): object | null =>
  minutes ? { seconds: minutes * 60, increment: INCREMENT_SECONDS } : null;
const shortened = (name: string): string => firstLetters(name, MAX_NAME_LENGTH);

export const createGame = (
  rules: string,
  minutes: number,
  side: Side,
  name: string,
): Promise<SeatToken & { code: string }> =>
  request("", undefined, { rules, clock: clockOf(minutes), side, name: shortened(name) });

export const organiseGame = (
  rules: string,
  minutes: number,
  { first, second }: Record<Player, string>,
): Promise<{ code: string }> =>
  request("", undefined, {
    rules,
    clock: clockOf(minutes),
    names: { first: shortened(first), second: shortened(second) },
  });

/** The seat may be taken though the answer is lost, so this asks again with a key by which the server knows it. */
export async function joinGame(code: string, side: Player, name: string): Promise<SeatToken> {
  const body = { side, name: shortened(name), key: crypto.getRandomValues(new Uint32Array(4)).join() };
  for (let tries = 1; ; tries++) {
    try {
      return await request(`/${code}/join`, undefined, body);
    } catch (error) {
      if (asRequestError(error).code !== "no-answer" || tries === JOIN_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, JOIN_PAUSE_MS));
    }
  }
}

export const fetchGame = (code: string, token?: string): Promise<LiveGame> => request(`/${code}`, token);

export const fetchGames = (codes: string[]): Promise<LiveGame[]> =>
  request(`?codes=${codes.map(encodeURIComponent).join()}`);

export const sendMove = (code: string, token: string | undefined, move: SentMove): Promise<LiveGame> =>
  request(`/${code}/moves`, token, move);

export const sendAction = (
  code: string,
  token: string | undefined,
  action: "resign" | "rematch",
): Promise<LiveGame> => request(`/${code}/${action}`, token, {});

export const openEvents = (code: string): EventSource => new EventSource(`api/games/${code}/events`);
