/** What has been chosen on this device, and by each player. */
import * as v from "valibot";
import { COUNT, defineFormat, TIME, type ValueOf } from "../store/format";
import { BY_FIELD, defineKind } from "../store/kind";
import { HIDE, LEVEL } from "./games/game-kind";

export const SIDE_CHOICES = ["first", "second", "lot"] as const;
export const OPPONENT = v.union([LEVEL, v.picklist(["human", "link"])]);

export const DEVICE = defineKind(
  "device",
  defineFormat(
    v.partial(
      v.object({
        /** The last to play. */
        player: v.string(),
        lang: v.string(),
        theme: v.string(),
        sound: v.string(),
        /** Where links for other people lead, if this copy of the site is not public. "" is its own address. */
        address: v.string(),
        /** Which of the server's addresses on its networks others are given. */
        network: v.string(),
        /** Random. It tells this device's hand-ins from those of the same child's other devices. */
        source: v.string(),
        /** When a backup was last written. */
        copiedAt: TIME,
        /** The name of the file that is kept up to date. */
        keptFile: v.string(),
      }),
    ),
  ),
  { merge: BY_FIELD, isLocal: true },
);

export const SETTINGS = defineKind(
  "settings",
  defineFormat(
    v.partial(
      v.object({
        rules: v.string(),
        opponent: OPPONENT,
        side: v.nullable(v.picklist(SIDE_CHOICES)),
        hide: HIDE,
        customRules: v.string(),
        /** The game last played. */
        game: v.string(),
        /** What earlier releases chose for puzzles alone. It counts only while `rules` names no game that has any. */
        puzzleRules: v.string(),
        /** The last puzzle that was passed over. */
        skipped: v.string(),
        /** For live games: what the guest is called, and each player's minutes, or 0 for no clock. */
        liveName: v.string(),
        liveMinutes: COUNT,
      }),
    ),
  ),
  { merge: BY_FIELD },
);

export type Device = ValueOf<typeof DEVICE>;
export type Preferences = ValueOf<typeof SETTINGS>;
