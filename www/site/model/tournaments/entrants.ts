/** Which person each of a tournament's players is. */

import * as v from "valibot";
import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import { LINKED_ID } from "../people/kinds";
import { nameKey } from "../people/names";
import type { Pupil } from "../rosters/classes";
import { classTable, listPupils } from "../rosters/classes";
import type { Member } from "../rosters/kinds";
import { MEMBER } from "../rosters/kinds";
import { nameInList } from "../rosters/name-list";
import { numbered } from "./fields";
import type { TournamentFields } from "./kinds";

const listAllPupils = (database: Database, classIds = classTable(database).ids()): Pupil[] =>
  classIds.flatMap((id) => listPupils(database, id));

/**
 * The pupil that each member is, where there is one. A name is taken for a pupil of the `chosen` classes, in their
 * order if several have it, and otherwise for the one pupil of any class who has it.
 */
export function matchPupils(
  database: Database,
  members: Member[],
  chosen: string[] = [],
): (string | undefined)[] {
  const byName = (pupils: Pupil[]): Map<string, string[]> => {
    const ids = new Map<string, string[]>();
    for (const pupil of pupils) {
      const key = nameKey(nameInList(pupil));
      ids.set(key, [...(ids.get(key) ?? []), pupil.id]);
    }
    return ids;
  };
  const [preferred, all] = [byName(listAllPupils(database, chosen)), byName(listAllPupils(database))];
  const keys = members.map((member) => nameKey(nameInList(member)));
  return keys.map((key) => {
    const [only, other] = all.get(key) ?? [];
    return (
      preferred.get(key)?.shift() ?? (other || keys.indexOf(key) !== keys.lastIndexOf(key) ? undefined : only)
    );
  });
}

/** For a player who is no pupil. */
export const entrantId = (tournament: string, player: number): string => `${checksum(tournament)}p${player}`;

/** By the player's number. */
export function peopleOf(database: Database, id: string, fields: TournamentFields): string[] {
  const members = v.parse(v.fallback(v.array(MEMBER), []), numbered(fields, "player"));
  const pinned = members.map((_, i) => fields[`person:${i}`]);
  const matched = pinned.includes(undefined) ? matchPupils(database, members) : [];
  return pinned.map((person, i) => {
    const byName = pinned.includes(matched[i]) ? undefined : matched[i];
    return v.is(LINKED_ID, person) ? person : (byName ?? entrantId(id, i));
  });
}
