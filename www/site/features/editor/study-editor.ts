/** The studies that are being written, the place shown, and every change to them. It has no DOM. */
import { editNotes, editTags, editText } from "../../../engine/editing";
import { emptyPosition, studyTexts, treeOf } from "../../../engine/positions";
import type { GameTree, StudyText } from "../../../engine/values";
import { type Place, seek } from "../../../links/study-place";
import { UndoHistory, type Version } from "./undo-history";

/** The comment of the place shown, or one of the study's tags. */
export type Field = "comment" | "Event" | "First" | "Second" | "Date";

interface Typing {
  field: Field;
  /** As it was typed. The engine may trim what it keeps. */
  text: string;
  time: number;
  /** The text of all the studies before the undo step that this typing is in. */
  stepStart: string;
}

/** Typing starts a new undo step after a pause this long, and after each sentence. */
const TYPING_PAUSE_MS = 1500;
const SENTENCE_END = /([.!?] |\n)$/;

function blankStudy(rules?: string): GameTree {
  return treeOf(emptyPosition(rules).record);
}

function replaced(studies: StudyText[], index: number, study: StudyText): StudyText[] {
  return studies.map((old, i) => (i === index ? study : old));
}

function inserted(studies: StudyText[], index: number, study: StudyText): StudyText[] {
  return [...studies.slice(0, index), study, ...studies.slice(index)];
}

/** A study becomes a tree when it is first shown, since a set may have a thousand. */
export const opened = (study: StudyText): GameTree =>
  "path" in study ? (study as GameTree) : treeOf(study.text);

/** A method that throws a coded error has changed nothing. */
export class StudyEditor {
  readonly history = new UndoHistory();
  /** Called when the tree that is shown is another one. */
  onShow: () => void = () => {};
  /** Called after each change of the text that was made here. */
  onEdit: () => void = () => {};
  readonly #now: () => number;
  #studies: StudyText[];
  #index = 0;
  #text: string;
  #typing: Typing | null = null;

  /** Without `text`, it starts a blank study. */
  constructor(text?: string, now: () => number = Date.now) {
    this.#now = now;
    this.#studies = text === undefined ? [blankStudy()] : studyTexts(text);
    this.#studies[0] = opened(this.#studies[0] as StudyText);
    this.#text = text ?? editText(this.#studies);
  }

  get text(): string {
    return this.#text;
  }

  get studies(): readonly StudyText[] {
    return this.#studies;
  }

  get #others(): StudyText[] {
    return this.#studies.filter((_, index) => index !== this.#index);
  }

  get index(): number {
    return this.#index;
  }

  get tree(): GameTree {
    return this.#studies[this.#index] as GameTree;
  }

  get place(): Place {
    return { index: this.#index, path: this.tree.path, tile: this.tree.position.moves.length };
  }

  #set(studies: StudyText[], index: number): void {
    this.#studies = replaced(studies, index, opened(studies[index] as StudyText));
    [this.#index, this.#typing] = [index, null];
    this.onShow();
  }

  /** Shows the same study from another place. */
  show(tree: GameTree): void {
    this.#set(replaced(this.#studies, this.#index, tree), this.#index);
  }

  goTo(place: Place, studies = this.#studies): void {
    const index = Math.min(place.index, studies.length - 1);
    this.#set(replaced(studies, index, seek(opened(studies[index] as StudyText), place)), index);
  }

  #commit(studies: StudyText[], index: number, joinsLast = false): void {
    const text = editText(studies);
    const before = { text: this.#text, place: this.place };
    // Following a move that is already there is no change, however the stored text was spelt.
    const isSame =
      studies.length === this.#studies.length &&
      studies.every((study, i) => study.text === this.#studies[i]?.text);
    this.#set(studies, index);
    if (isSame) return;
    this.#text = text;
    this.history.add({ before, after: { text, place: this.place } }, joinsLast);
    this.onEdit();
  }

  /** Replaces the study that is shown, as one undo step. */
  edit(tree: GameTree): void {
    this.#commit(replaced(this.#studies, this.#index, tree), this.#index);
  }

  /** What a field shows. */
  valueOf(field: Field): string {
    if (this.#typing?.field === field) return this.#typing.text;
    return field === "comment" ? this.tree.notes.comment : (this.tree.study.tags[field] ?? "");
  }

  #withTag(name: string, text: string): GameTree {
    const tags = { ...this.tree.study.tags, [name]: text.trim() };
    if (!tags[name]) delete tags[name];
    return editTags(this.tree, tags);
  }

  type(field: Field, text: string): void {
    const [last, time, before] = [this.#typing, this.#now(), this.#text];
    const joinsLast =
      last?.field === field &&
      last.stepStart !== before &&
      time - last.time < TYPING_PAUSE_MS &&
      !(SENTENCE_END.test(last.text) && text.startsWith(last.text));
    const tree = field === "comment" ? editNotes(this.tree, { comment: text }) : this.#withTag(field, text);
    this.#commit(replaced(this.#studies, this.#index, tree), this.#index, joinsLast);
    this.#typing = { field, text, time, stepStart: joinsLast ? last.stepStart : before };
  }

  showStudy(index: number): void {
    this.#set(this.#studies, index);
  }

  /** Adds a study after the one that is shown, and shows it. */
  addStudy(tree = blankStudy(this.tree.position.rules)): void {
    this.#commit(inserted(this.#studies, this.#index + 1, tree), this.#index + 1);
  }

  /** Puts studies after the one that is shown, or in its place if it is blank, as one undo step. */
  insert(studies: StudyText[]): void {
    const isBlank = this.tree.text === blankStudy(this.tree.position.rules).text;
    const index = this.#index + Number(!isBlank);
    this.#commit(
      [...this.#studies.slice(0, index), ...studies, ...this.#studies.slice(this.#index + 1)],
      index,
    );
  }

  /** Moves the study that is shown to `index`. */
  moveStudy(index: number): void {
    if (this.#studies[index]) this.#commit(inserted(this.#others, index, this.tree), index);
  }

  /** Removes the study that is shown, unless it is the only one. */
  removeStudy(): void {
    const others = this.#others;
    if (others.length > 0) this.#commit(others, Math.min(this.#index, others.length - 1));
  }

  #open({ text, place }: Version): void {
    this.goTo(place, studyTexts(text));
    this.#text = text;
  }

  #restore(version: Version | undefined): void {
    if (!version) return;
    this.#open(version);
    this.onEdit();
  }

  undo(): void {
    this.#restore(this.history.undo());
  }

  redo(): void {
    this.#restore(this.history.redo());
  }

  /** Takes in a text that was written elsewhere. That can be undone like any change. */
  adopt(text: string): void {
    const before = { text: this.#text, place: this.place };
    this.#open({ text, place: before.place });
    this.history.add({ before, after: { text, place: this.place } });
  }
}
