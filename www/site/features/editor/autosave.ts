/** Keeps an editor and its stored study in step. */

import * as v from "valibot";
import { orNull } from "../../../engine/errors";
import type { Store } from "../../model/store";
import { COUNT, defineFormat } from "../../store/format";
import type { StudyEditor } from "./study-editor";
import { lastSteps } from "./undo-history";

const VERSION = v.object({
  text: v.string(),
  place: v.object({ index: COUNT, path: v.array(COUNT), tile: COUNT }),
});
const STEPS = v.array(v.object({ before: VERSION, after: VERSION }));
/** The undo steps of the study that this tab left last. */
const UNDO = defineFormat(v.object({ id: v.string(), done: STEPS, undone: STEPS }));
/** In each direction, so that the tab's storage keeps room for all else. */
const MAX_KEPT_CHARACTERS = 500_000;

export class Autosave {
  readonly #store: Store;
  readonly #editor: StudyEditor;
  #id: string | undefined;

  /** `id` names the study that `editor` was opened on. Without one, the first change creates it. */
  constructor(store: Store, editor: StudyEditor, id?: string) {
    this.#store = store;
    this.#editor = editor;
    this.#id = id;
    editor.onEdit = () => this.#save();
    this.#restoreUndo();
  }

  /** It changes if another tab's edit came in unheard, since the store then keeps this one as a copy. */
  get id(): string | undefined {
    return this.#id;
  }

  #save(): void {
    const [{ studies }, { text }] = [this.#store, this.#editor];
    this.#id = (this.#id === undefined ? studies.create(text) : studies.save(this.#id, text)).id;
  }

  /** Takes in what another tab has written, and says whether there was anything. */
  catchUp(): boolean {
    const { studies } = this.#store;
    const copies = studies.copiesOf(this.#id ?? "");
    // Where two tabs wrote at once, each goes on in its own copy.
    const stored =
      copies.find(({ text }) => text === this.#editor.text) ?? copies.find(({ id }) => id === this.#id);
    if (stored?.text === this.#editor.text) this.#id = studies.get(stored.id)?.id;
    if (!stored || stored.text === this.#editor.text) return false;
    if (orNull(() => this.#editor.adopt(stored.text)) === null) return false;
    // Only now, so that a text that could not be read is never saved over.
    studies.get(stored.id);
    return true;
  }

  /** Lets undo go on after a reload, or after coming back to the page. */
  keepUndo(): void {
    if (this.#id === undefined) return;
    const { done, undone } = this.#editor.history.steps;
    this.#store.session.write(UNDO, "undo", {
      id: this.#id,
      done: lastSteps(done, MAX_KEPT_CHARACTERS),
      undone: lastSteps(undone, MAX_KEPT_CHARACTERS),
    });
  }

  #restoreUndo(): void {
    const kept = this.#store.session.read(UNDO, "undo");
    if (!kept || kept.id !== this.#id) return;
    const { done, undone } = kept;
    const left = done.at(-1)?.after ?? undone.at(-1)?.before;
    if (left?.text === this.#editor.text) this.#editor.history.steps = { done, undone };
  }
}
