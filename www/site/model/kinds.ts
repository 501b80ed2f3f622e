/** Every kind of entry. docs/storage.md lists them. */

import type { Kind } from "../store/kind";
import { HOSTING, MEMBERSHIP } from "./classroom/kinds";
import { ASIDE, MOVED } from "./earlier/kinds";
import { GAME } from "./games/game-kind";
import { DELETED, NAMES, SEAT } from "./games/kinds";
import { DESK_KEY, HAND_IN, HANDED_SET, SET, WORK } from "./homework/kinds";
import { PLAYER, SAME } from "./people/kinds";
import { ATTEMPT, COURSE, DAY, PUZZLE, REPEAT, SPRINT } from "./progress/kinds";
import { FIRST_TRY } from "./ratings/kinds";
import { CLASS, PUPIL, VISITOR } from "./rosters/kinds";
import { DEVICE, SETTINGS } from "./settings";
import { STUDY } from "./studies/studies";
import { PROJECTOR, TOURNAMENT } from "./tournaments/kinds";

/** What a player has done. */
export const PROGRESS_KINDS: Kind<object>[] = [GAME, PUZZLE, DAY, COURSE, WORK];
/** All the kinds whose owner is a player. */
export const PERSONAL_KINDS: Kind<object>[] = [
  ...PROGRESS_KINDS,
  SETTINGS,
  DELETED,
  NAMES,
  SEAT,
  MEMBERSHIP,
  ATTEMPT,
  REPEAT,
  SPRINT,
  FIRST_TRY,
];

export const KINDS: Kind<object>[] = [
  ...PERSONAL_KINDS,
  ...[DEVICE, PLAYER, SAME, STUDY, TOURNAMENT, PROJECTOR],
  ...[CLASS, PUPIL, VISITOR, DESK_KEY, SET, HANDED_SET, HAND_IN, HOSTING],
  ...[ASIDE, MOVED],
];
