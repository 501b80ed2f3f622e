/** A game as it is stored, and the way between that and a `GameState`. */
import * as v from "valibot";
import { orNull } from "../../../engine/errors";
import { compareGames, readPosition } from "../../../engine/positions";
import { isLevel, LEVELS } from "../../../engine/values";
import { type GameState, playersOf } from "../../../play/game-state";
import { AIDS, type Aid } from "../../../play/options";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { defineKind } from "../../store/kind";

const MAX_RECORD_LENGTH = 1000;

export const HIDE = v.array(v.picklist(AIDS));
export const SIDE = v.picklist(["first", "second"]);
export const LEVEL = v.pipe(v.number(), v.check(isLevel));
/** Its moves are checked by the engine when the game is opened. */
const RECORD = v.pipe(v.string(), v.maxLength(MAX_RECORD_LENGTH));
const PARTICIPANT = v.variant("kind", [
  v.object({ kind: v.literal("local") }),
  v.object({ kind: v.literal("computer"), level: LEVEL }),
  v.object({ kind: v.literal("remote") }),
]);

/** Version 1 kept the `hide` attribute as it was written. */
export function parseAids(text: string): Aid[] {
  return AIDS.filter((aid) => text.toLowerCase().includes(aid));
}

const FROM_V1 = v.pipe(
  v.object({
    record: RECORD,
    opponent: v.picklist([...LEVELS.map(String), "human"]),
    hide: v.string(),
    seat: v.nullable(SIDE),
    winner: v.nullable(SIDE),
    linked: v.boolean(),
    time: TIME,
  }),
  v.transform(({ record, opponent, hide, seat, winner, linked, time }) => {
    const against = opponent === "human" ? opponent : Number(opponent);
    const localSide = seat ?? "first";
    return {
      record,
      players: playersOf(localSide, against),
      near: localSide,
      hide: parseAids(hide),
      result: winner && { winner, reason: "no-move" },
      playedBy: against === "human" || linked ? "mixed" : against,
      link: against === "human" && linked ? { first: 0, last: null } : null,
      seed: time % 2 ** 32,
      time,
    };
  }),
);

const FROM_V2 = v.pipe(
  v.looseObject({ near: SIDE }),
  v.transform(({ near, ...rest }) => ({ ...rest, localSide: near })),
);

const FORMAT = defineFormat(
  v.object({
    record: RECORD,
    players: v.object({ first: PARTICIPANT, second: PARTICIPANT }),
    localSide: SIDE,
    hide: HIDE,
    result: v.nullable(v.object({ winner: SIDE, reason: v.picklist(["no-move", "resigned", "time"]) })),
    playedBy: v.nullable(v.union([LEVEL, v.literal("mixed")])),
    aided: v.optional(v.boolean()),
    link: v.nullable(v.object({ first: COUNT, last: v.nullable(COUNT) })),
    /** Kept beside the record so that a long history is counted without replaying it. */
    composed: v.optional(v.literal(true)),
    /** It was played through a server, so no link carries it on. */
    live: v.optional(v.literal(true)),
    seed: v.number(),
    time: TIME,
  }),
  FROM_V1,
  FROM_V2,
);

/** How `record` stands to `other`. A stored record may be no legal game, and then differs from any. */
export function relation(record: string, other: string): ReturnType<typeof compareGames> {
  return orNull(() => compareGames(record, other)) ?? "differs";
}

/** A game that was played on in two places is one game if one holds the other's moves, and otherwise two. */
export const GAME = defineKind("game", FORMAT, {
  merge: {
    by: "copying",
    includes: (game, other) => ["same", "continues"].includes(relation(game.record, other.record)),
  },
});

export type StoredGame = ValueOf<typeof GAME>;

export function toStored(game: GameState, time: number): StoredGame {
  const { position, players, localSide, hide, result, playedBy, aided, link, seed } = game;
  const [record, composed] = [position.record, position.isComposed || undefined];
  return { record, players, localSide, hide: [...hide], result, playedBy, aided, link, composed, seed, time };
}

/** Throws a coded error if the record is no legal game. */
export function fromStored(
  { record, players, localSide, hide, result, playedBy, aided, link, seed }: StoredGame,
  id: string,
): GameState {
  return {
    id,
    position: readPosition(record),
    lockedTiles: 0,
    players,
    localSide,
    hide,
    result,
    playedBy,
    aided,
    link,
    seed,
  };
}
