/** Draws and removes arrows and circles, with two taps each. */
import { editNotes } from "../../../engine/editing";
import type { Cell, Colour, Notes } from "../../../engine/values";
import type { StudyEditor } from "./study-editor";

export const COLOURS: Colour[] = ["green", "red", "yellow", "blue"];

/** A circle starts and ends on one cell. */
export type Drawn = Notes["arrows"][number];

export function listDrawings({ arrows, circles }: Notes): Drawn[] {
  return [...arrows, ...circles.map(({ cell, colour }) => ({ from: cell, to: cell, colour }))];
}

export class Drawing {
  colour: Colour = "green";
  /** The cell of the first tap. */
  from: Cell | null = null;
  readonly #editor: StudyEditor;

  constructor(editor: StudyEditor) {
    this.#editor = editor;
  }

  /** Removes `drawn` if it is there in that colour, and otherwise draws it. Says whether it is there now. */
  toggle(drawn: Drawn): boolean {
    const { tree } = this.#editor;
    const before = listDrawings(tree.notes);
    const old = before.find(({ from, to }) => from === drawn.from && to === drawn.to);
    const isAdded = old?.colour !== drawn.colour;
    const all = [...before.filter((other) => other !== old), ...(isAdded ? [drawn] : [])];
    const arrows = all.filter(({ from, to }) => from !== to);
    const circles = all.flatMap(({ from, to, colour }) => (from === to ? [{ cell: from, colour }] : []));
    this.#editor.edit(editNotes(tree, { arrows, circles }));
    return isAdded;
  }

  /** After the second tap, gives what it has named. */
  tap(cell: Cell): Drawn | null {
    const { from, colour } = this;
    this.from = from ? null : cell;
    return from ? { from, to: cell, colour } : null;
  }
}
