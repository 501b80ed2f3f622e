/** What is given out to a class that is on this server leads here, and not to the address that the coach publishes at. */
import type { Database } from "../../store/database";
import { getSet, hasSet } from "../homework/sets";
import type { Purpose } from "../links/site-address";
import { hostingTable } from "./memberships";

export const purposeOfClass = (database: Database, classId = ""): Purpose =>
  hostingTable(database).get(classId) ? "live" : "publishing";

/** A set that came as a link, and has not been kept, is of no class. */
export const purposeOfSet = (database: Database, id: string): Purpose =>
  purposeOfClass(database, hasSet(database, id) ? getSet(database, id).classId : undefined);
