/** A tournament as the desk stores it. */
import * as v from "valibot";
import { COUNT, TIME } from "./game-kind";
import { defineKind, type ValueOf } from "./kind";
import type { SafeStorage } from "./safe-storage";
import { Table } from "./table";

export const SCREENS = ["names", "tables", "standings", "podium"] as const;

/** A game that is played on the desk's device or live. `isEntered` once its result has filled itself in. */
const PLAYED_GAME = v.object({
  record: v.optional(v.string()),
  code: v.optional(v.string()),
  isEntered: v.optional(v.boolean()),
});

/** What the desk adds to the engine's text. */
export const DESK_FIELDS = v.object({
  title: v.string(),
  rules: v.string(),
  /** By `<round>:<game>:<starter>:<replier>`. */
  games: v.record(v.string(), PLAYED_GAME),
  /** The round that is played live, and each player's minutes in its games, or 0 for no clock. */
  live: v.optional(v.object({ round: COUNT, minutes: COUNT })),
  /** In milliseconds since 1970. */
  began: TIME,
});

export const TOURNAMENT = defineKind(
  v.object({
    ...DESK_FIELDS.entries,
    /** The engine checks it when the tournament is opened. */
    text: v.string(),
    changed: TIME,
  }),
);

/** What a tournament's projector shows. While the timer runs it has an `end`, and otherwise its milliseconds `left`. */
export const PROJECTOR = defineKind(
  v.partial(
    v.object({ screen: v.picklist(SCREENS), minutes: COUNT, end: v.nullable(TIME), left: v.nullable(TIME) }),
  ),
);

export type StoredTournament = ValueOf<typeof TOURNAMENT>;
export type PlayedGame = v.InferOutput<typeof PLAYED_GAME>;
export type ProjectorState = ValueOf<typeof PROJECTOR>;
export type Screen = (typeof SCREENS)[number];

export const tournamentTable = (storage: SafeStorage): Table<StoredTournament> =>
  new Table(storage, TOURNAMENT, "tournament:");
