/** What a review knows of whoever is reading it. */
import type { Moment } from "../engine/values";

export interface Learner {
  /** The longest win, in tiles, that they can be expected to see. */
  reach: number;
  /** Given by a host that has the course. */
  openChapter?(chapter: NonNullable<Moment["chapter"]>): void;
}

export const UNKNOWN_LEARNER: Learner = { reach: 5 };
