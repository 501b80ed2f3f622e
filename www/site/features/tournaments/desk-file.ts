/** A tournament as one file: the engine's JSON, with the desk's own fields under `desk`. */

import * as v from "valibot";
import { orNull } from "../../../engine/errors";
import { emptyPosition } from "../../../engine/positions";
import { applyEdit } from "../../../engine/tournaments";
import { SCHOOL_GAME } from "../../model/chosen-game";
import { MAX_TITLE_LENGTH } from "../../model/homework/kinds";
import { toFields } from "../../model/tournaments/fields";
import type { StoredTournament } from "../../model/tournaments/kinds";
import { DESK_FIELDS, tournamentTable } from "../../model/tournaments/kinds";
import { readTournament } from "../../model/tournaments/stored-tournament";
import type { Database } from "../../store/database";
import { newId } from "../../store/new-id";

export function toFile({ text, title, rules, games, live, began }: StoredTournament): string {
  return JSON.stringify({ ...JSON.parse(text), desk: { title, rules, games, live, began } });
}

/** Stores the file's tournament beside the others, unless it is here already. Returns its id, or `null` if it is none. */
export function importFile(database: Database, file: string): string | null {
  const text = orNull(() => applyEdit(file, () => {}));
  if (text === null) return null;
  // A file that a program wrote has no desk.
  const { desk = { title: "", rules: SCHOOL_GAME, games: {}, began: Date.now() } } = JSON.parse(file.trim());
  const { success, output } = v.safeParse(DESK_FIELDS, desk);
  if (!success || !orNull(() => emptyPosition(output.rules))) return null;
  const read = { ...output, title: output.title.slice(0, MAX_TITLE_LENGTH), text };
  const tournaments = tournamentTable(database);
  const known = tournaments
    .list()
    .find((other) => other.title === read.title && readTournament(other)?.text === text);
  const id = known?.id ?? newId();
  if (!known) tournaments.put(id, toFields(read));
  return id;
}
