/** Changes the position that a study starts from, and has it appraised. */
import { editSetup } from "../../../engine/editing";
import { emptyPosition, treeSeek } from "../../../engine/positions";
import type { Appraisal, Cell, GameTree, Lines, Player, SetupParts, Snapshot } from "../../../engine/values";
import { searchTask, type Task } from "../../../play/tasks";
import type { StudyEditor } from "./study-editor";

function setupOf(tree: GameTree): SetupParts {
  const { rules, filled, at, tiles } = treeSeek(tree, 0).position;
  return { rules, filled, start: at, tiles };
}

/** What is known of a set-up. */
export interface Check {
  record: string;
  appraisal: Appraisal;
  state: "running" | "stopped" | "done";
}

export class SetupEditor {
  readonly #editor: StudyEditor;
  /** A run of changes all start from the study before the first, so a move that fits again comes back. */
  #run: { base: GameTree; result: string } | null = null;
  #check: Check | null = null;

  constructor(editor: StudyEditor) {
    this.#editor = editor;
  }

  get #setup(): SetupParts {
    return setupOf(this.#editor.tree);
  }

  /** How many moves the changes so far have left out. */
  get droppedMoves(): number {
    const { text, study } = this.#editor.tree;
    return this.#run?.result === text ? this.#run.base.study.moveCount - study.moveCount : 0;
  }

  #change(changes: Partial<SetupParts>): void {
    const { tree } = this.#editor;
    const base = this.#run?.result === tree.text ? this.#run.base : tree;
    const changed = treeSeek(editSetup(base, { ...this.#setup, ...changes }), 0);
    this.#editor.edit(changed);
    this.#run = { base, result: changed.text };
  }

  toggleFilled(cell: Cell): void {
    const { filled, start } = this.#setup;
    const others = filled.filter((other) => other !== cell);
    this.#change({
      filled: filled.includes(cell) ? others : [...others, cell],
      start: start === cell ? null : start,
    });
  }

  toggleStart(cell: Cell): void {
    this.#change({ start: this.#setup.start === cell ? null : cell });
  }

  setTiles(player: Player, lines: Lines, count: number): void {
    const { tiles } = treeSeek(this.#editor.tree, 0).position;
    const hand = tiles[player].map((held, kind) => (kind === lines - 1 ? count : held)) as typeof tiles.first;
    this.#change({ tiles: tiles.shared ? { first: hand, second: hand } : { ...tiles, [player]: hand } });
  }

  /** Keeps the cells that the new board has, and takes its tiles. */
  setRules(rules: string): void {
    const cells = emptyPosition(rules).grid.flat();
    const { filled, start } = this.#setup;
    this.#change({
      rules,
      filled: filled.filter((cell) => cells.includes(cell)),
      start: cells.find((cell) => cell === start) ?? null,
      tiles: null,
    });
  }

  clear(): void {
    this.#change({ filled: [], start: null, tiles: null });
  }

  /** `null` until the search has something to say. */
  checkOf({ record }: Snapshot): Check | null {
    return this.#check?.record === record ? this.#check : null;
  }

  /** Keeps what is known so far. */
  stop(): void {
    if (this.#check?.state === "running") this.#check = { ...this.#check, state: "stopped" };
  }

  checkAgain(): void {
    this.#check = null;
  }

  tasks(position: Snapshot): Task[] {
    const { record, end } = position;
    if (end || (this.checkOf(position)?.state ?? "running") !== "running") return [];
    return [
      searchTask({ kind: "appraise", record }, (appraisal, done) => {
        this.#check = { record, appraisal, state: done ? "done" : "running" };
      }),
    ];
  }
}
