/** The coded errors that the engine and the element throw, and that the front end words for players. */
export interface CodedError extends Error {
  code: string;
  text?: string | null;
  line?: number | null;
  move?: number | null;
  /** The record of the legal moves before the one at fault. */
  before?: string | null;
  /** Where `text` starts and ends in the text that was read. */
  span?: [start: number, end: number] | null;
  /** Why a custom rule set or a set-up cannot be played. */
  reason?: "no-tiles" | "no-tile-fits" | "outside-limits" | "two-hands";
  /** The length of the tile that is missing. */
  lines?: 1 | 2 | 3 | null;
  /** The cell that the tile has to go on. */
  at?: string | null;
  /** The attribute that holds `text`, and what it may hold instead. */
  attribute?: string;
  allowed?: string;
  /** A no-break space in `text` has joined an attribute to what comes before it. */
  noBreakSpace?: boolean;
  /** An editor has cut the tag short at `text`, with a line break or a curled quote that is never closed. */
  brokenTag?: boolean;
  /** Which puzzle of a set, from 1. */
  puzzle?: number;
  /** `reveal` was given for several puzzles. */
  datedSet?: boolean;
  /** The puzzle may be a win, but is too large to prove. */
  unproven?: boolean;
  /** The puzzle starts at the end of its game. */
  isOver?: boolean;
}

export function codedError(code: string, message: string, fields: Partial<CodedError> = {}): CodedError {
  return Object.assign(new Error(message), { code }, fields);
}

/** Narrows what a `catch` caught. Anything but a coded error is a bug, and is thrown on. */
export function asCodedError(error: unknown): CodedError {
  if (error instanceof Error && typeof (error as CodedError).code === "string") return error as CodedError;
  throw error;
}

/** What `action` returns, or `null` if it throws a coded error. */
export function orNull<Value>(action: () => Value): Value | null {
  try {
    return action();
  } catch (error) {
    asCodedError(error);
    return null;
  }
}
