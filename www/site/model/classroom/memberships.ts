/** What is on the server, as far as this device has been told. */

import type { Database } from "../../store/database";
import { decode } from "../../store/format";
import type { WithId } from "../../store/table";
import { Table } from "../../store/table";
import type { Store } from "../store";
import type { Assignment, Hosting, Membership } from "./kinds";
import { CLASS_NOTICE, HOSTING, MEMBERSHIP } from "./kinds";

export const hostingTable = (database: Database): Table<Hosting> => new Table(database, HOSTING);

export const membershipTable = ({ people, player }: Store, owner = player): Table<Membership> =>
  people.person(owner).table(MEMBERSHIP);

/** The classes that a player is in, or was until they were shut out. */
export const listOwnClasses = (store: Store, player = store.player): WithId<Membership>[] =>
  membershipTable(store, player)
    .list()
    .filter(({ isEvent }) => !isEvent);

const noticesOf = (store: Store) =>
  listOwnClasses(store).flatMap(
    ({ notice, isShutOut }) => (!isShutOut && decode(CLASS_NOTICE, notice)) || [],
  );

/** The work that the current player has been given, the newest first. */
export const listAssignments = (store: Store): Assignment[] => noticesOf(store).flatMap(({ given }) => given);

/** Whether a class of the current player's asks for their work on a set. */
export const isCollected = (store: Store, set: string): boolean =>
  noticesOf(store).some(({ collected }) => collected.includes(set));
