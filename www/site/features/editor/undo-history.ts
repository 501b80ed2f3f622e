/** The changes that can be undone and redone. */
import type { Place } from "../../../links/study-place";

export interface Version {
  text: string;
  /** Where the change was made. */
  place: Place;
}

export interface UndoStep {
  before: Version;
  after: Version;
}

export interface UndoSteps {
  /** In both lists the last step is the next to take. */
  done: UndoStep[];
  undone: UndoStep[];
}

/** Bounds the memory that a long sitting takes. */
const MAX_CHARACTERS = 20_000_000;

/** The last of `steps` whose texts fit in `characters`. */
export function lastSteps(steps: UndoStep[], characters: number): UndoStep[] {
  let room = characters;
  const tooOld = steps.findLastIndex(({ before, after }) => {
    room -= before.text.length + after.text.length;
    return room < 0;
  });
  return steps.slice(tooOld + 1);
}

export class UndoHistory {
  steps: UndoSteps = { done: [], undone: [] };

  get canUndo(): boolean {
    return this.steps.done.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.undone.length > 0;
  }

  /** With `joinsLast`, the step is undone together with the one before it. */
  add({ before, after }: UndoStep, joinsLast = false): void {
    const { done } = this.steps;
    const start = (joinsLast && done.pop()?.before) || before;
    if (start.text !== after.text) done.push({ before: start, after });
    this.steps = { done: lastSteps(done, MAX_CHARACTERS), undone: [] };
  }

  undo(): Version | undefined {
    const step = this.steps.done.pop();
    if (step) this.steps.undone.push(step);
    return step?.before;
  }

  redo(): Version | undefined {
    const step = this.steps.undone.pop();
    if (step) this.steps.done.push(step);
    return step?.after;
  }
}
