/** Tells whoever sets a puzzle whether it is one. */
import { search } from "../engine/searches";
import type { Appraisal } from "../engine/values";
import { moveName } from "../play/narration";
import type { Site } from "./page";

function describe({ result, plies, winning, unique }: Appraisal, { texts }: Site): string {
  const { verdicts } = texts.clubs;
  if (result !== "win") return verdicts[result];
  const first = verdicts[unique === null ? "unsure" : unique ? "unique" : "several"];
  return `${verdicts.win(plies)} ${first(winning.map(moveName).join(", "))}`;
}

/** Says that it is checking, and then what it found. Returns what cancels it. */
export function judgePuzzle(record: string, site: Site, say: (text: string) => void): () => void {
  say(site.messages.puzzle.checking);
  const hear = (appraisal: Appraisal, done: boolean): void => {
    if (done) say(describe(appraisal, site));
  };
  return search({ kind: "appraise", record }, hear, () => say(site.texts.clubs.verdicts.unknown));
}
