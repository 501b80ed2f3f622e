/** What a class has on the server. */
import { encode } from "../../store/format";
import type { WithId } from "../../store/table";
import { deskKey } from "../homework/desk-keys";
import type { StoredSet } from "../homework/kinds";
import { canBeGiven, linkedSetOf, packSet } from "../homework/set-link";
import { listClassSets, loadHandIns } from "../homework/sets";
import { cardOfPupil, classTable, listPupils, pupilTable } from "../rosters/classes";
import { nameInList } from "../rosters/name-list";
import type { Store } from "../store";
import { revisionsOfClass } from "./class-entries";
import type { Hosted } from "./desk-link";
import { hashOfCard } from "./keys";
import type { Assignment } from "./kinds";
import { CLASS_NOTICE } from "./kinds";

/** How many of the sets that were given last a pupil is shown. */
const MAX_ASSIGNMENTS = 6;
/** Of their links together. Any one link fits, and the pupils' names still have room in a request. */
const MAX_LINK_LETTERS = 1_500_000;

function newestThatFit(assignments: Assignment[]): Assignment[] {
  let room = MAX_LINK_LETTERS;
  return assignments.filter(({ link }) => {
    room -= link.length;
    return room >= 0;
  });
}

export function hostedClass(store: Store, id: string): Hosted {
  const { database } = store;
  const links = new Map<string, Promise<string>>();
  /** `null` for a set that no link can hold. */
  const assignmentOf = async (set: WithId<StoredSet>): Promise<Assignment | null> => {
    const linked = linkedSetOf(set.id, set, await deskKey(database, id));
    const text = JSON.stringify(linked);
    links.set(text, links.get(text) ?? packSet(linked));
    const link = await links.get(text)?.catch(() => null);
    return link ? { id: set.id, title: linked.title, keys: set.items.map(({ key }) => key), link } : null;
  };
  return {
    prepare: () => loadHandIns(database, id),
    list: () => revisionsOfClass(store, id),
    isDeleted: () => classTable(database).isDeleted(id),
    async roster() {
      const title = classTable(database).get(id)?.title;
      // A roster made from part of a class would shut the rest out.
      if (title === undefined || pupilTable(database, id).hasUnreadable) return null;
      const sets = listClassSets(database, id);
      const latest = sets
        .filter((set) => set.given && canBeGiven(set))
        .slice(-MAX_ASSIGNMENTS)
        .reverse();
      const given = (await Promise.all(latest.map(assignmentOf))).filter((one) => one !== null);
      const members = listPupils(database, id).map((pupil) => ({
        person: pupil.id,
        name: nameInList(pupil),
        card: hashOfCard(cardOfPupil(database, id, pupil).secret),
      }));
      return {
        title,
        notice: encode(CLASS_NOTICE, { given: newestThatFit(given), collected: sets.map((set) => set.id) }),
        members,
      };
    },
  };
}
