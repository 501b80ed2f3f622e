/** Every kind of value in `localStorage`, as docs/storage.md describes them. */
import * as v from "valibot";
import { LEVELS } from "../../engine/values";
import { COUNT, GAME, HIDE, parseAids, SIDE, TIME } from "./game-kind";
import { CLASS, HAND_IN, SET, WORK } from "./homework-kinds";
import { defineKind, type Kind, type ValueOf } from "./kind";
import { PROJECTOR, TOURNAMENT } from "./tournaments";

const TEXT = v.optional(v.string());
const SIDES = ["first", "second", "lot"] as const;
const V1_LESSONS = [1, 2, 3, 4, 5, 6];
export const OPPONENT = v.picklist([...LEVELS, "human", "link"]);

export const DEVICE = defineKind(
  v.object({ player: TEXT, lang: TEXT, theme: TEXT, sound: TEXT, backupAdvised: TEXT }),
);

export const PLAYER = defineKind(v.object({ name: v.pipe(v.string(), v.regex(/\S/)) }));

export const SETTINGS = defineKind(
  v.partial(
    v.object({
      rules: v.string(),
      opponent: OPPONENT,
      side: v.nullable(v.picklist(SIDES)),
      hide: HIDE,
      customRules: v.string(),
      game: v.string(),
      puzzleRules: v.string(),
      skipped: v.string(),
      lessons: v.array(COUNT),
      /** For live games: what the guest is called, and each player's minutes, or 0 for no clock. */
      liveName: v.string(),
      liveMinutes: COUNT,
    }),
  ),
  // Version 1 held attributes as they were written, and how many lessons were done in a row.
  v.pipe(
    v.record(v.string(), v.string()),
    v.transform(({ rules, opponent = "", side = "", hide = "", lesson, ...rest }) => ({
      ...rest,
      rules: rules?.trim() || undefined,
      opponent: OPPONENT.options.find((name) => String(name) === opponent.trim().toLowerCase()),
      side: SIDES.find((name) => name === side.trim().toLowerCase()),
      hide: parseAids(hide),
      lessons: V1_LESSONS.filter((number) => number <= Number(lesson)),
    })),
  ),
);

/** The first time that a puzzle was solved without its solution. */
export const PUZZLE = defineKind(
  v.object({ mistakes: COUNT, hints: v.nullable(COUNT) }),
  v.pipe(
    v.object({ mistakes: COUNT }),
    v.transform((solved) => ({ ...solved, hints: null })),
  ),
);

/** A puzzle that has been begun. `dailyOn` is the date on which it was opened as the daily one. */
export const ATTEMPT = defineKind(
  v.object({ mistakes: COUNT, hints: COUNT, watchedAt: v.nullable(TIME), dailyOn: v.nullable(v.string()) }),
);

/** A day of the streak: how its puzzle was solved, by rule set. Version 1 did not say which puzzle. */
export const DAY = defineKind(
  v.object({ solved: v.record(v.string(), v.picklist(["alone", "watched"])) }),
  v.pipe(
    v.object({}),
    v.transform(() => ({ solved: {} })),
  ),
);

/** Marks a game that the player deleted, so that no other tab saves it again. */
export const DELETED = defineKind(v.object({}));

/** The names that were given to a game's two sides, and which of two people at one screen was the player. */
export const NAMES = defineKind(v.object({ first: TEXT, second: TEXT, own: v.optional(v.nullable(SIDE)) }));

/** A puzzle that was failed: the date of its last result, and how often it has been solved cleanly since. */
export const REPEAT = defineKind(v.object({ on: v.string(), passes: COUNT }));

/** Marks a part of the course as done. */
export const COURSE = defineKind(v.object({}));

/** Its text is checked by the engine when the study is opened. */
export const STUDY = defineKind(v.object({ text: v.string(), changed: TIME }));

/** A player's seat in a live game. Its token is a secret, so it is in no backup. `isOver` once the history has had the game. */
export const SEAT = defineKind(v.object({ token: v.string(), side: SIDE, time: TIME, isOver: v.boolean() }));

export type Device = ValueOf<typeof DEVICE>;
export type GameNames = ValueOf<typeof NAMES>;
export type Preferences = ValueOf<typeof SETTINGS>;

const KINDS = new Map<string, Kind<object>>(
  Object.entries({
    device: DEVICE,
    player: PLAYER,
    settings: SETTINGS,
    game: GAME,
    puzzle: PUZZLE,
    attempt: ATTEMPT,
    day: DAY,
    deleted: DELETED,
    names: NAMES,
    repeat: REPEAT,
    course: COURSE,
    study: STUDY,
    work: WORK,
    class: CLASS,
    set: SET,
    handin: HAND_IN,
    tournament: TOURNAMENT,
    projector: PROJECTOR,
    seat: SEAT,
  }),
);

const UNKNOWN = defineKind<object>(v.never());

/** The keys that belong to the device. In any other, the second part is a player's id. */
export const DEVICE_KEYS = /^(aside|study|class|set|handin|tournament|projector):/;

/** By the first part of the key. */
export function kindOf(key: string): Kind<object> {
  return KINDS.get(key.split(":")[0] ?? "") ?? UNKNOWN;
}
