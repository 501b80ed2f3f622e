// The parts of the front end that need no DOM, as one bundle around one copy of the engine.
import "../../../www/engine/library.ts";

export { Engine, Job } from "../../../pkg/sinapsis.js";
export { readAttributes } from "../../../www/element/attributes.ts";
export { BoardController } from "../../../www/element/controller.ts";
export { dailyOn, puzzlesOf } from "../../../www/engine/collection.ts";
export { afterMove, continues, emptyPosition, readPosition } from "../../../www/engine/positions.ts";
export { describeError } from "../../../www/messages/errors.ts";
export { MESSAGES } from "../../../www/messages/messages.ts";
export * as gameState from "../../../www/play/game-state.ts";
export { DEFAULT_OPTIONS } from "../../../www/play/options.ts";
export { exportBackup, importBackup } from "../../../www/site/backup/backup-file.ts";
export { LESSON_NUMBERS, openLesson } from "../../../www/site/learn/lessons.ts";
export { hashOf, paramsOfGame, readHash, readLink } from "../../../www/site/links.ts";
export { findLink } from "../../../www/site/pasted-links.ts";
export { gradeToPlay, nextPuzzle } from "../../../www/site/puzzles/next-puzzle.ts";
export { followGameLink } from "../../../www/site/shell/game-link.ts";
export { CurrentGame } from "../../../www/site/store/current-game.ts";
export * as names from "../../../www/site/store/names.ts";
export { SafeStorage } from "../../../www/site/store/safe-storage.ts";
export { Store } from "../../../www/site/store/store.ts";
export { inWords } from "../../../www/view/wording.ts";
