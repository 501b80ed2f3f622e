/**
 * A tournament as separate fields, so that each result, player and round merges on its own. The engine's JSON is
 * only taken apart and put together here; the engine checks it when it is opened.
 */
import * as v from "valibot";
import { DESK_FIELDS, type StoredTournament, type TournamentFields } from "./kinds";

const FORMAT = "sinapsis-tournament";
const PAIRING = v.looseObject({ first: v.number(), second: v.nullable(v.number()) });
const ENGINE_JSON = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ players: v.array(v.unknown()), rounds: v.array(v.array(PAIRING)) }),
);
const TABLES = v.array(v.tuple([v.number(), v.nullable(v.number())]));

/** It throws if `text` is not shaped as a tournament. */
export function toFields({ text, games, ...desk }: StoredTournament): TournamentFields {
  const { format: _format, players, rounds, plannedRounds, ...settings } = v.parse(ENGINE_JSON, text);
  const results = rounds.flatMap((pairings, round) =>
    pairings
      .filter(({ result, games: played }) => result || played)
      .map(({ first, second, ...outcome }) => [`result:${round}:${first}:${second}`, outcome]),
  );
  return {
    ...desk,
    settings,
    plannedRounds,
    ...Object.fromEntries([
      ...players.map((player, i) => [`player:${i}`, player]),
      ...rounds.map((pairings, i) => [`round:${i}`, pairings.map(({ first, second }) => [first, second])]),
      ...results,
      ...Object.entries(games).map(([key, game]) => [`game:${key}`, game]),
    ]),
  };
}

export function numbered(fields: TournamentFields, name: string): unknown[] {
  const values = [];
  while (fields[`${name}:${values.length}`]) values.push(fields[`${name}:${values.length}`]);
  return values;
}

/** With the first `roundCount` rounds only. It throws if the fields are damaged. */
export function fromFields(
  fields: TournamentFields,
  roundCount = Number.POSITIVE_INFINITY,
): StoredTournament {
  const rounds = numbered(fields, "round")
    .slice(0, roundCount)
    .map((tables, round) =>
      v.parse(TABLES, tables).map(([first, second]) => ({
        first,
        second,
        result: null,
        ...(fields[`result:${round}:${first}:${second}`] as object),
      })),
    );
  const { settings, plannedRounds } = fields;
  const text = JSON.stringify({
    format: FORMAT,
    ...settings,
    plannedRounds,
    players: numbered(fields, "player"),
    rounds,
  });
  const games = Object.entries(fields).flatMap(([name, game]) =>
    name.startsWith("game:") ? [[name.slice("game:".length), game]] : [],
  );
  return { ...v.parse(DESK_FIELDS, { ...fields, games: Object.fromEntries(games) }), text };
}

export const countRounds = (fields: TournamentFields): number => numbered(fields, "round").length;

/** The fields of the rounds from `first` on. */
export function laterRounds(fields: TournamentFields, first: number): object {
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => Number(/^(?:round|result):(\d+)/.exec(name)?.[1]) >= first),
  );
}
