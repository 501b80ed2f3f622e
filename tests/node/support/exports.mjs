// The parts of the front end that need no DOM, as one bundle. Searches run in the library's engine.
import "../../../www/engine/library.ts";

export { Engine, Game, Job } from "../../../pkg/sinapsis.js";
export { readAttributes } from "../../../www/element/attributes.ts";
export { BoardController } from "../../../www/element/controller.ts";
export { dailyOn, puzzlesOf } from "../../../www/engine/collection.ts";
export { loadEngine } from "../../../www/engine/module.ts";
export { afterMove, continues, emptyPosition, readPosition } from "../../../www/engine/positions.ts";
export { MESSAGES } from "../../../www/messages/all.ts";
export { describeError } from "../../../www/messages/errors.ts";
export { withNames } from "../../../www/messages/names.ts";
export * as gameState from "../../../www/play/game-state.ts";
export { DEFAULT_OPTIONS } from "../../../www/play/options.ts";
export { inWords } from "../../../www/view/wording.ts";
export * from "./exports/coach.mjs";
export * from "./exports/desk.mjs";
export * from "./exports/editor.mjs";
export * from "./exports/learn.mjs";
export * from "./exports/links.mjs";
export * from "./exports/live.mjs";
export * from "./exports/store.mjs";
