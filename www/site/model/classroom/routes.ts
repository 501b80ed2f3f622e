/** The server's routes for classes, with what they take and give. */
import type { Player } from "../../../engine/values";
import type { LiveGame } from "../server/live-game";
import { request } from "../server/request";

/** An answer may hold a megabyte of entries. */
const SYNC_TIMEOUT_MS = 60_000;

export interface Exchange {
  epoch?: string;
  cursor?: number;
  put?: { hash: string; body: string; isPrivate: boolean }[];
  drop?: string[];
  get?: string[];
}

export interface Exchanged {
  epoch: string;
  cursor: number;
  hashes: string[];
  /** `person` is empty for the desk's. */
  entries: { hash: string; person: string; body: string }[];
  missing: string[];
  refused: string[];
}

export interface Roster {
  title: string;
  notice: string;
  members: { person: string; name: string; note?: string; card?: string }[];
  isOver?: boolean;
  round?: {
    rules: string;
    seconds: [each: number, increment: number] | null;
    tables: {
      id: string;
      people: Record<Player, string>;
      names: Record<Player, string>;
      isPaused: boolean;
    }[];
  };
}

export interface Arrival {
  id: number;
  person: string;
  /** In seconds since 1970. */
  time: number;
  isCard: boolean;
}

export interface DeskView {
  code: string;
  isJoining: boolean;
  arrivals: Arrival[];
  /** In an event: who is there, and the games by the ids of their tables. */
  present: string[];
  games: Record<string, LiveGame>;
}

export interface PupilView {
  class: string;
  person: string;
  name: string;
  title: string;
  edition: string;
  /** `null` if the request named this edition. */
  notice: string | null;
  /** The ids of the events that the pupil is in. */
  events: string[];
}

export interface Names {
  class: string;
  title: string;
  isEvent: boolean;
  members: { person: string; name: string; isTaken: boolean }[];
}

export interface Ticket {
  person: string;
  title: string;
  notice: string;
  note: string;
  game: LiveGame | null;
  side: Player;
}

interface Routes {
  list: [object, { class: string; isEvent: boolean }[]];
  create: [{ class: string; isEvent: boolean }, null];
  desk: [
    { class: string; exchange: Exchange; roster?: Roster },
    Exchanged & DeskView & { isPublished: boolean },
  ];
  joining: [{ class: string; isOpen: boolean }, null];
  undo: [{ class: string; arrival: number }, boolean];
  free: [{ class: string; person: string }, null];
  delete: [{ class: string }, null];
  names: [{ code: string }, Names];
  join: [{ code: string; person: string }, null];
  pupil: [{ exchange: Exchange; edition: string }, Exchanged & PupilView];
  ticket: [{ class: string }, Ticket];
}

/** It rejects with a `RequestError`. */
export function callClasses<Name extends keyof Routes>(
  name: Name,
  key: string | undefined,
  body: Routes[Name][0],
): Promise<Routes[Name][1]> {
  const isFetching = "exchange" in body && (body.exchange as Exchange).get !== undefined;
  return request(`classes/${name}`, key, body, isFetching ? SYNC_TIMEOUT_MS : undefined);
}
