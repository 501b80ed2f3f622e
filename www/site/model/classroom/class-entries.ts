/** The entries that make up a class: it and its pupils, its sets with their hand-ins, and its tournaments. */

import type { Kind } from "../../store/kind";
import type { Revision } from "../../store/revision";
import { HANDED_SET, SET } from "../homework/kinds";
import { handInTable, listClassSets } from "../homework/sets";
import { pupilTable, visitorTable } from "../rosters/classes";
import { CLASS } from "../rosters/kinds";
import type { Store } from "../store";
import { peopleOf } from "../tournaments/entrants";
import { TOURNAMENT, tournamentTable } from "../tournaments/kinds";

/** Hand-ins have to be loaded, by `loadHandIns`. Deletions are among the revisions. */
export function revisionsOfClass({ database, people }: Store, id: string): Revision[] {
  const { entries } = database;
  const named = (kind: Kind<object>, ids: string[]): Revision[] =>
    ids.flatMap((one) => entries.get({ kind: kind.name, owner: "", id: one }));
  const sets = listClassSets(database, id).map((set) => set.id);
  const senders = sets.flatMap((set) => handInTable(database, set).ids());
  const pupils = new Set(pupilTable(database, id).ids());
  const persons = [...new Set([...pupils, ...senders])].flatMap((person) => people.idsOf(person));
  const tournaments = tournamentTable(database)
    .list()
    .filter((fields) => peopleOf(database, fields.id, fields).some((person) => pupils.has(person)));
  return [
    ...named(CLASS, [id]),
    ...pupilTable(database, id).revisions,
    ...visitorTable(database, id).revisions,
    ...named(SET, sets),
    ...named(HANDED_SET, sets),
    ...sets.flatMap((set) => handInTable(database, set).revisions),
    ...people.pairRevisions(persons),
    ...named(
      TOURNAMENT,
      tournaments.map((tournament) => tournament.id),
    ),
  ];
}
