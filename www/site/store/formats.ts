/** What is stored under each kind of key, as docs/storage.md describes it. */
import type { Player } from "../../engine/values";
import type { Fields, Reader } from "./vault";

export interface SavedGame {
  record: string;
  /** The attributes of those names. */
  opponent: string;
  hide: string;
  seat: Player | null;
  winner: Player | null;
  /** Whether it has been sent or received as a link. */
  linked: boolean;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

/** Settings are all text, and any may be missing. */
export type Texts<Name extends string> = Partial<Record<Name, string>>;
export type Looks = Texts<"lang" | "theme">;
export type Device = Looks & Texts<"player">;
export type Preferences = Texts<
  "rules" | "opponent" | "side" | "hide" | "game" | "puzzleRules" | "skipped" | "lesson"
>;

const isSeat = (value: unknown): value is Player | null =>
  value === null || value === "first" || value === "second";
const LAST_TIME = 8.64e15;

export function readGame({ record, opponent, hide, seat, winner, linked, time }: Fields): SavedGame | null {
  if (typeof record !== "string" || !/^[a-z\d-]+:( [a-f][1-6]){0,37}$/.test(record)) return null;
  if (typeof opponent !== "string" || !/^([1-6]|human)$/.test(opponent) || typeof hide !== "string")
    return null;
  if (!isSeat(seat) || !isSeat(winner) || typeof linked !== "boolean") return null;
  return typeof time === "number" && time >= 0 && time <= LAST_TIME
    ? { record, opponent, hide, seat, winner, linked, time }
    : null;
}

export function readTexts({ v: _, ...texts }: Fields): Texts<string> | null {
  return Object.values(texts).every((value) => typeof value === "string") ? (texts as Texts<string>) : null;
}

export function readPlayer({ name }: Fields): { name: string } | null {
  return typeof name === "string" && name.trim() !== "" ? { name } : null;
}

export function readSolved({ mistakes }: Fields): { mistakes: number } | null {
  return Number.isInteger(mistakes) ? { mistakes: mistakes as number } : null;
}

/** By the first part of a key. */
const READERS = new Map<string, Reader<object>>([
  ["device", readTexts],
  ["player", readPlayer],
  ["settings", readTexts],
  ["game", readGame],
  ["puzzle", readSolved],
  ["day", readTexts],
]);

export function readerFor(key: string): Reader<object> {
  return READERS.get(key.split(":")[0] ?? "") ?? (() => null);
}
