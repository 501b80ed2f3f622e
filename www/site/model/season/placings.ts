/** How people have done in this device's tournaments. The tournament module has to be loaded. */
import type { Overview } from "../../../engine/tournaments";
import type { Store } from "../store";
import { peopleOf } from "../tournaments/entrants";
import type { TournamentFields } from "../tournaments/kinds";
import { tournamentTable } from "../tournaments/kinds";
import { readTournament } from "../tournaments/stored-tournament";

export interface Placing {
  /** The tournament's. */
  id: string;
  title: string;
  began: number;
  rank: number;
  entrants: number;
  isFinished: boolean;
}

const overviews = new WeakMap<TournamentFields, Overview | null>();

function overviewOfFields(fields: TournamentFields): Overview | null {
  if (!overviews.has(fields)) overviews.set(fields, readTournament(fields)?.overview ?? null);
  return overviews.get(fields) ?? null;
}

/** For each of `pupils`, from the earliest. A tournament counts once one of its games has a result. */
export function placingsOf({ database, people }: Store, pupils: string[]): Placing[][] {
  const placings = pupils.map((): Placing[] => []);
  const byPerson = new Map(pupils.flatMap((pupil, i) => people.idsOf(pupil).map((id) => [id, placings[i]])));
  const table = tournamentTable(database);
  for (const id of table.ids()) {
    const fields = table.get(id) as TournamentFields;
    const persons = peopleOf(database, id, fields);
    const overview = persons.some((person) => byPerson.has(person)) ? overviewOfFields(fields) : null;
    if (!overview?.rounds.flat().some(({ second, result }) => second !== null && result !== null)) continue;
    const [{ title, began }, { standings, isFinished }] = [fields, overview];
    for (const { player, rank } of standings)
      byPerson
        .get(persons[player] ?? "")
        ?.push({ id, title, began, rank, entrants: standings.length, isFinished });
  }
  return placings.map((own) => own.sort((a, b) => a.began - b.began));
}
