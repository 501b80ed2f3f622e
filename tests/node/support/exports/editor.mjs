export { readStudies } from "../../../../pkg/sinapsis.js";
export * from "../../../../www/engine/editing.ts";
export { Autosave } from "../../../../www/site/editor/autosave.ts";
export { EditorMode } from "../../../../www/site/editor/editor-mode.ts";
export { EDITOR_MESSAGES } from "../../../../www/site/editor/messages/messages.ts";
export { commentaryIn, statusTexts } from "../../../../www/site/editor/status-texts.ts";
export { StudyEditor } from "../../../../www/site/editor/study-editor.ts";
export { paramsOfPlace, placeIn } from "../../../../www/site/study-place.ts";
