// The editor on a board with no DOM, with a clock that the test sets.

import { readStudies } from "../../../pkg/sinapsis.js";
import { MESSAGES } from "../../../www/messages/index.ts";
import { EditorMode } from "../../../www/site/features/editor/editor-mode.ts";
import { EDITOR_MESSAGES } from "../../../www/site/features/editor/messages/index.ts";
import { createCommentary, statusTexts } from "../../../www/site/features/editor/status-texts.ts";
import { StudyEditor } from "../../../www/site/features/editor/study-editor.ts";
import { inWords } from "../../../www/view/wording.ts";
import { TestBoard } from "./board.mjs";

export class TestEditor extends TestBoard {
  time = 0;

  constructor(text) {
    super();
    this.editor = new StudyEditor(text, () => this.time);
    this.mode = new EditorMode(this.editor);
    this.controller.open(this.mode);
  }

  /** Makes a change as the page does. */
  run(edit) {
    this.controller.update(() => this.mode.attempt(() => edit(this.mode, this.editor)));
    return this;
  }

  use(tool, setupStep) {
    return this.run((mode) => Object.assign(mode, { tool }, setupStep && { setupStep }));
  }

  seek(tile) {
    return this.run((mode) => mode.seek(tile));
  }

  undo() {
    return this.run((mode) => mode.undo());
  }

  redo() {
    return this.run((mode) => mode.redo());
  }

  /** Adds to a field, a letter at a time. */
  type(field, text) {
    for (const letter of text) this.run((_, editor) => editor.type(field, editor.valueOf(field) + letter));
    return this;
  }

  annotate(language = "en") {
    const commentary = createCommentary(EDITOR_MESSAGES(language), MESSAGES(language));
    return this.run((mode) => mode.annotate(commentary));
  }

  /** Read back from the text, which is all that is saved. */
  get studies() {
    return readStudies(this.editor.text);
  }

  /** The moves of the first study, each with its mark, and with variations in brackets. */
  get outline() {
    const line = ([main, ...others]) =>
      main
        ? [
            main.move.to + main.glyph,
            ...others.map((move) => `(${line([move]).join(" ")})`),
            ...line(main.next),
          ]
        : [];
    return line(this.studies[0].next).join(" ");
  }

  get status() {
    const { headline, detail } = this.view.status;
    const texts = statusTexts(this.mode, EDITOR_MESSAGES("en"), MESSAGES("en"));
    return inWords([headline, ...detail], MESSAGES("en"), texts).replaceAll("\u2060", "");
  }
}
