/** A tournament as the desk stores it. */
import * as v from "valibot";
import type { Database } from "../../store/database";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { BY_FIELD, defineKind } from "../../store/kind";
import { Table } from "../../store/table";

export const SCREENS = ["names", "tables", "standings", "podium"] as const;

/** A game that is played on the desk's device or live. `isEntered` once its result has filled itself in. */
const PLAYED_GAME = v.object({
  record: v.optional(v.string()),
  code: v.optional(v.string()),
  isEntered: v.optional(v.boolean()),
  /** How often the live game has been started again. */
  restarts: v.optional(COUNT),
  isPaused: v.optional(v.boolean()),
});

/** What the desk adds to the engine's text. */
export const DESK_FIELDS = v.object({
  title: v.string(),
  rules: v.string(),
  /** By `<round>:<game>:<starter>:<replier>`. */
  games: v.record(v.string(), PLAYED_GAME),
  /** The round that is played live, and each player's minutes in its games, or 0 for no clock. */
  live: v.optional(
    v.object({
      round: COUNT,
      minutes: COUNT,
      showsTargets: v.optional(v.boolean()),
      isPaused: v.optional(v.boolean()),
      /** How many rounds have been taken back. */
      pairings: v.optional(COUNT),
    }),
  ),
  /** In milliseconds since 1970. */
  began: TIME,
});

/** Beside these it has a field for each player, round, result and game, as fields.ts makes them, and `person:<player>`. */
export const TOURNAMENT = defineKind(
  "tournament",
  defineFormat(v.looseObject({ ...v.omit(DESK_FIELDS, ["games"]).entries, settings: v.looseObject({}) })),
  { merge: BY_FIELD },
);

/** What a tournament's projector shows. While the timer runs it has an `end`, and otherwise its milliseconds `left`. */
export const PROJECTOR = defineKind(
  "projector",
  defineFormat(
    v.partial(
      v.object({
        screen: v.picklist(SCREENS),
        minutes: COUNT,
        end: v.nullable(TIME),
        left: v.nullable(TIME),
      }),
    ),
  ),
  { merge: BY_FIELD },
);

export type TournamentFields = ValueOf<typeof TOURNAMENT>;
/** `text` is the engine's JSON. */
export type StoredTournament = v.InferOutput<typeof DESK_FIELDS> & { text: string };
export type LiveSettings = NonNullable<StoredTournament["live"]>;
export type PlayedGame = v.InferOutput<typeof PLAYED_GAME>;
export type ProjectorState = ValueOf<typeof PROJECTOR>;
export type Screen = (typeof SCREENS)[number];

export const tournamentTable = (database: Database): Table<TournamentFields> =>
  new Table(database, TOURNAMENT);
