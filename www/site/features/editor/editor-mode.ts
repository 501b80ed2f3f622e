/** The board of the editor: what a tap does with each tool, and the searches that the tools wait for. */
import { asCodedError, type CodedError } from "../../../engine/errors";
import { treePlay, treeSeek } from "../../../engine/positions";
import type { Annotation, Cell, Move, Review, Snapshot } from "../../../engine/values";
import { seek } from "../../../links/study-place";
import { Replay } from "../../../play/replay";
import type { Task } from "../../../play/tasks";
import type { TimelineModel, ViewModel } from "../../../play/view-model";
import { Annotator, type Commentary } from "./annotation";
import { Drawing, type Drawn } from "./drawing";
import { type FinderResult, ProblemFinder } from "./problem-finder";
import { SetupEditor } from "./setup-editor";
import type { StudyEditor } from "./study-editor";

export const TOOLS = ["moves", "comment", "draw", "setup", "details", "set"] as const;
export type Tool = (typeof TOOLS)[number];

export const SETUP_STEPS = ["fill", "start", "tiles", "rules", "find"] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];

/** What the last action did. The status line says it until the next one. */
export type Feedback =
  | { type: "undone" | "redone" | "promoted" | "deleted" | "study-removed" | "other-tab" | FinderResult }
  | { type: "drawn" | "erased"; drawn: Drawn }
  | { type: "annotated"; review: Review; isChanged: boolean }
  | { type: "refused"; error: CodedError };

export class EditorMode extends Replay {
  readonly editor: StudyEditor;
  readonly drawing: Drawing;
  readonly setupEditor: SetupEditor;
  readonly finder: ProblemFinder;
  feedback: Feedback | null = null;
  #tool: Tool = "moves";
  #setupStep: SetupStep = "fill";
  #annotator: Annotator | null = null;
  #timeline: TimelineModel | null = null;

  constructor(editor: StudyEditor) {
    super(editor.tree, { variations: true });
    this.editor = editor;
    this.drawing = new Drawing(editor);
    this.setupEditor = new SetupEditor(editor);
    this.finder = new ProblemFinder(editor);
    editor.onShow = () => this.#follow();
  }

  #follow(): void {
    const { tree } = this.editor;
    this.setTree(tree);
    this.feedback = this.drawing.from = null;
    this.finder.stop();
    if (!this.#annotator?.isOf(tree)) this.#annotator = null;
    // The set-up is the position before the first move, so going to a move leaves its tool.
    if (this.#tool === "setup" && tree.position.moves.length > 0) this.tool = "moves";
  }

  get tool(): Tool {
    return this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    this.feedback = this.drawing.from = null;
    this.finder.stop();
    if (tool === "setup") this.editor.show(treeSeek(this.tree, 0));
  }

  get setupStep(): SetupStep {
    return this.#setupStep;
  }

  set setupStep(step: SetupStep) {
    this.#setupStep = step;
    this.finder.stop();
  }

  /** As the board was last drawn. The page shows it beside the tools. */
  get timeline(): TimelineModel | null {
    return this.#timeline;
  }

  /** Runs an edit, and keeps what it has to say, or why it was refused. */
  attempt(edit: () => unknown, done?: Feedback): void {
    this.feedback = null;
    try {
      edit();
      if (done) this.feedback = done;
    } catch (error) {
      this.feedback = { type: "refused", error: asCodedError(error) };
    }
  }

  /** A variation's tiles count too, since the address holds its line. */
  override get tile(): number {
    return this.position.moves.length;
  }

  /** Whether the move shown is off the main line. */
  get isInVariation(): boolean {
    return this.tile > (this.tree.branchTile ?? this.tile);
  }

  override seek(tile: number): void {
    super.seek(tile);
    this.editor.show(this.tree);
  }

  override select(path: number[]): void {
    super.select(path);
    this.editor.show(this.tree);
  }

  protected override get canPlay(): boolean {
    return super.canPlay && this.#tool !== "draw" && this.#tool !== "setup";
  }

  protected override advance({ moves }: Snapshot): void {
    this.attempt(() => this.editor.edit(treePlay(this.tree, moves.at(-1) as Move)));
  }

  override tap(cell: Cell): void {
    this.feedback = null;
    if (this.#tool === "draw") {
      const drawn = this.drawing.tap(cell);
      if (drawn) this.toggleDrawn(drawn);
    } else if (this.#tool !== "setup") super.tap(cell);
    else if (this.#setupStep === "start") this.attempt(() => this.setupEditor.toggleStart(cell));
    else this.attempt(() => this.setupEditor.toggleFilled(cell));
  }

  toggleDrawn(drawn: Drawn): void {
    this.attempt(() => {
      this.feedback = { type: this.drawing.toggle(drawn) ? "drawn" : "erased", drawn };
    });
  }

  undo(): void {
    if (this.editor.history.canUndo) this.attempt(() => this.editor.undo(), { type: "undone" });
  }

  redo(): void {
    if (this.editor.history.canRedo) this.attempt(() => this.editor.redo(), { type: "redone" });
  }

  get isAnnotating(): boolean {
    return this.#annotator !== null;
  }

  annotate(commentary: Commentary): void {
    this.#annotator = new Annotator(this.tree, commentary);
  }

  stopAnnotating(): void {
    this.#annotator = null;
  }

  #writeAnnotation(annotator: Annotator, annotation: Annotation): void {
    this.#annotator = null;
    const written = annotator.write(this.tree, annotation);
    const isChanged = written.text !== this.tree.text;
    // An author who has gone on to another tool stays where they are working.
    const stays = this.#tool !== "moves";
    if (isChanged) this.editor.edit(stays ? seek(written, this.editor.place) : written);
    this.feedback = { type: "annotated", review: annotation.review, isChanged };
  }

  override tasks(): Task[] {
    const annotator = this.#annotator;
    return [
      ...(annotator
        ? [annotator.task((found) => this.attempt(() => this.#writeAnnotation(annotator, found)))]
        : []),
      ...(this.#tool === "setup" ? this.setupEditor.tasks(this.position) : []),
      ...this.finder.tasks((finish) => this.attempt(() => (this.feedback = { type: finish() }))),
    ];
  }

  /** The page gives the words for the keys `headline` and `detail`. */
  protected override render(model: ViewModel): void {
    super.render(model);
    const { status, scene } = model;
    this.#timeline = model.timeline;
    // The tools take their room.
    Object.assign(model, { timeline: null, buttons: [], note: null, heading: null });
    scene.goal = this.drawing.from ?? undefined;
    if (this.isInVariation && !scene.position.end) status.headline = { type: "variation" };
    if (this.#tool === "setup" && !scene.position.end)
      Object.assign(status, { headline: { type: "host", key: "headline" }, player: null });
    const isOwn = this.#tool === "draw" || (this.#tool === "setup" && !scene.position.end);
    if (isOwn || this.feedback || this.isAnnotating) status.detail = [{ type: "host", key: "detail" }];
  }
}
