/** Everything in storage as one file, and back. Importing only adds: it never shortens, replaces or drops. */
import * as v from "valibot";
import { GAME, type StoredGame } from "../store/game-kind";
import { type Entry, Games, gameIdOf, parseGame } from "../store/games";
import { relation } from "../store/history-entry";
import { laterHandIn, mergeAnswers } from "../store/homework";
import { CLASS, HAND_IN, SET, WORK } from "../store/homework-kinds";
import { decode, encode, type Kind } from "../store/kind";
import {
  DAY,
  DELETED,
  DEVICE,
  kindOf,
  NAMES,
  PLAYER,
  PUZZLE,
  REPEAT,
  SEAT,
  SETTINGS,
  STUDY,
} from "../store/kinds";
import { looksAlike } from "../store/names";
import { Players } from "../store/players";
import { checksum, type SafeStorage } from "../store/safe-storage";
import { Studies } from "../store/studies";
import { TOURNAMENT } from "../store/tournaments";

const FORMAT = "sinapsis-backup";
/** Of the file itself. Each value in it has the version of its own kind. */
const VERSION = 1;

const HEADER = v.looseObject({ format: v.literal(FORMAT), v: v.number() });
const FIELDS = v.record(v.string(), v.unknown());
const CONTENTS = v.object({ v: v.literal(VERSION), entries: FIELDS, unread: v.fallback(FIELDS, {}) });

export interface Added {
  /** Their names. */
  players: string[];
  /** The keys of the games that are new here or have gone further. */
  games: string[];
  puzzles: number;
  studies: number;
  classes: number;
  sets: number;
  handIns: number;
  tournaments: number;
  /** Settings, lessons, parts of the course, names in games, repeats, days of a streak, and puzzles and sets begun. */
  others: number;
  /** Values that could not be read, and were set aside. */
  unreadable: number;
}

/** What stays in one browser. */
const isLocal = (kind: Kind<object>): boolean => kind === DELETED || kind === SEAT;

export function exportBackup(storage: SafeStorage): string {
  const entries: Record<string, unknown> = {};
  const unread: Record<string, string> = {};
  for (const key of storage.keys().sort()) {
    const text = storage.text(key) ?? "";
    if (isLocal(kindOf(key))) continue;
    if (decode(kindOf(key), text)) entries[key] = JSON.parse(text);
    else unread[key] = text;
  }
  return JSON.stringify({ format: FORMAT, v: VERSION, entries, unread });
}

/** The file's values as texts, by key. The players come first, so that storage that fills holds no game without one. */
function readFile(text: string): [string, string][] | "not-a-backup" | "newer" {
  try {
    const header = v.parse(HEADER, JSON.parse(text));
    if (header.v > VERSION) return "newer";
    const { entries, unread } = v.parse(CONTENTS, header);
    const order = (key: string): number => (kindOf(key) === PLAYER ? 0 : kindOf(key) === GAME ? 2 : 1);
    return [...Object.entries(entries), ...Object.entries(unread)]
      .map(([key, value]): [string, string] => [
        key,
        typeof value === "string" ? value : JSON.stringify(value),
      ])
      .sort(([a], [b]) => order(a) - order(b));
  } catch {
    return "not-a-backup";
  }
}

/** Adds games to one player's history, comparing each with the entries that the same game had before the import. */
function gameMerger(games: Games): (id: string, game: StoredGame) => string | null {
  const before = new Map<string, Entry[]>();
  for (const entry of games.list())
    before.set(gameIdOf(entry.id), [...(before.get(gameIdOf(entry.id)) ?? []), entry]);
  return (id, game) => {
    const entries = before.get(gameIdOf(id)) ?? [];
    const relations = entries.map(({ record }) => relation(record, game.record));
    if (relations.includes("same") || relations.includes("continues")) return null;
    // An entry is carried on once at most, since two games in the file may both go on from it.
    const shorter = relations.indexOf("precedes");
    const [carried] = shorter < 0 ? [] : entries.splice(shorter, 1);
    const place = carried?.id ?? (games.get(id) ? games.freeId(gameIdOf(id)) : id);
    games.put(place, game);
    return place;
  };
}

/** What is here wins, and the file fills the gaps. */
function merged(storage: SafeStorage, key: string, text: string): object | null {
  const kind = kindOf(key);
  const both = <Value>(of: Kind<Value>): [Value | null, Value | null] => [
    storage.read(of, key),
    decode(of, text),
  ];
  const defined = (value: object | null): object => JSON.parse(JSON.stringify(value ?? {}));
  if (kind === DEVICE) {
    const [here, { lang, theme, sound }] = [storage.read(DEVICE, key), decode(DEVICE, text) ?? {}];
    return { ...defined({ lang, theme, sound }), ...here };
  }
  if (kind === SETTINGS) {
    const [here, theirs] = both(SETTINGS);
    const lessons = [...new Set([...(here?.lessons ?? []), ...(theirs?.lessons ?? [])])];
    return { ...theirs, ...defined(here), ...(lessons.length > 0 && { lessons }) };
  }
  if (kind === DAY) {
    const [here, theirs] = both(DAY);
    const others = Object.entries(theirs?.solved ?? {}).filter(([rules]) => !here?.solved[rules]);
    return { solved: { ...here?.solved, ...Object.fromEntries(others) } };
  }
  if (kind === NAMES) {
    const [here, theirs] = both(NAMES);
    const fill = (side: "first" | "second"): string | undefined =>
      here?.[side] || (theirs?.[side] ?? here?.[side]);
    return { first: fill("first"), second: fill("second"), own: here?.own ?? theirs?.own ?? here?.own };
  }
  if (kind === REPEAT) {
    // The later result holds and, of two on one day, the one that brings the puzzle back sooner.
    const repeats = both(REPEAT).filter((repeat) => repeat !== null);
    return repeats.sort((a, b) => b.on.localeCompare(a.on) || a.passes - b.passes)[0] ?? null;
  }
  if (kind === HAND_IN) {
    const [here, theirs] = both(HAND_IN);
    return theirs && laterHandIn(here, theirs);
  }
  if (kind === WORK) {
    const [here, theirs] = both(WORK);
    const answers = mergeAnswers(here?.answers ?? {}, theirs?.answers ?? {});
    return { ...theirs, ...here, answers, changed: Math.max(here?.changed ?? 0, theirs?.changed ?? 0) };
  }
  return storage.read(kind, key) ?? decode(kind, text);
}

/** The later of two versions of a document takes its key, and the other stays beside it. Says whether one was added. */
function keepBoth(storage: SafeStorage, kind: Kind<{ changed: number }>, key: string, text: string): boolean {
  const contentOf = (value: object | null): string => JSON.stringify({ ...value, changed: 0 });
  const [here, theirs] = [storage.read(kind, key), decode(kind, text)];
  if (!theirs || (here && contentOf(here) === contentOf(theirs))) return false;
  const [later, earlier] = here && here.changed >= theirs.changed ? [here, theirs] : [theirs, here];
  const beside = key.replace(/:.*/, `:${checksum(key + contentOf(earlier))}`);
  // A set that was made up from a hand-in holds nothing that the real one lacks.
  const isWorthKeeping = earlier !== null && earlier.changed > 0 && !storage.read(kind, beside);
  if (isWorthKeeping) storage.write(kind, beside, earlier);
  if (later === theirs) storage.write(kind, key, theirs);
  return isWorthKeeping || later === theirs;
}

export function importBackup(storage: SafeStorage, file: string): Added | "not-a-backup" | "newer" {
  const texts = readFile(file);
  if (typeof texts === "string") return texts;
  const added: Added = {
    players: [],
    games: [],
    puzzles: 0,
    studies: 0,
    classes: 0,
    sets: 0,
    handIns: 0,
    tournaments: 0,
    others: 0,
    unreadable: 0,
  };
  const namesBefore = new Players(storage).list().map(({ name }) => name);
  const mergers = new Map<string, ReturnType<typeof gameMerger>>();
  for (const [key, text] of texts) {
    const [kind, [, player = "", id = ""]] = [kindOf(key), key.split(":")];
    const game = kind === GAME ? decode(GAME, text) : null;
    if (kind === GAME ? !game || !parseGame({ ...game, id }) : !decode(kind, text)) {
      storage.setAside(key, text);
      added.unreadable++;
    } else if (game) {
      const merge = mergers.get(player) ?? gameMerger(new Games(storage, player));
      mergers.set(player, merge);
      const place = merge(id, game);
      if (place !== null) added.games.push(`game:${player}:${place}`);
    } else if (kind === STUDY) {
      const study = decode(STUDY, text);
      if (study && new Studies(storage).restore({ ...study, id: key.slice("study:".length) }))
        added.studies++;
    } else if (kind === CLASS) {
      if (keepBoth(storage, CLASS, key, text)) added.classes++;
    } else if (kind === SET) {
      if (keepBoth(storage, SET, key, text)) added.sets++;
    } else if (kind === TOURNAMENT) {
      if (keepBoth(storage, TOURNAMENT, key, text)) added.tournaments++;
    } else if (kind === PLAYER) {
      const players = new Players(storage);
      if (players.exists(player)) continue;
      // Another child may have this name here. Version 1 allowed names that differ by an accent alone.
      const { name = "" } = decode(PLAYER, text) ?? {};
      const free = namesBefore.some((other) => looksAlike(other, name)) ? players.freeName(name) : name;
      players.rename(player, free);
      added.players.push(free);
    } else if (!isLocal(kind)) {
      const [here, value] = [storage.read(kind, key), merged(storage, key, text) ?? {}];
      const canonical = (fields: object | null): string =>
        JSON.stringify(fields && decode(kind, encode(kind, fields)));
      if (canonical(value) === canonical(here ?? (kind === DEVICE ? {} : null))) continue;
      storage.write(kind, key, value);
      added[kind === PUZZLE ? "puzzles" : kind === HAND_IN ? "handIns" : "others"]++;
    }
  }
  return added;
}
