/** A tournament as one file: the engine's JSON, with the desk's own fields under `desk`. */
import * as v from "valibot";
import { orNull } from "../../engine/errors";
import { emptyPosition } from "../../engine/positions";
import { applyEdit } from "../../engine/tournaments";
import { randomId } from "../../play/random";
import { MAX_TITLE_LENGTH } from "../store/homework-kinds";
import type { SafeStorage } from "../store/safe-storage";
import { DESK_FIELDS, type StoredTournament, tournamentTable } from "../store/tournaments";

export function toFile({ text, title, rules, games, live, began }: StoredTournament): string {
  return JSON.stringify({ ...JSON.parse(text), desk: { title, rules, games, live, began } });
}

/** Stores the file's tournament beside the others, unless it is here already. Returns its id, or `null` if it is none. */
export function importFile(storage: SafeStorage, file: string): string | null {
  const text = orNull(() => applyEdit(file, () => {}));
  if (text === null) return null;
  // A file that a program wrote has no desk.
  const { desk = { title: "", rules: "faisca", games: {}, began: Date.now() } } = JSON.parse(file.trim());
  const { success, output } = v.safeParse(DESK_FIELDS, desk);
  if (!success || !orNull(() => emptyPosition(output.rules))) return null;
  const read = { ...output, title: output.title.slice(0, MAX_TITLE_LENGTH), text, changed: Date.now() };
  const tournaments = tournamentTable(storage);
  const known = tournaments.list().find((other) => other.text === text && other.title === read.title);
  const id = known?.id ?? randomId();
  if (!known) tournaments.put(id, read);
  return id;
}
