import { hostingTable } from "../../model/classroom/memberships";
import type { Purpose } from "../../model/links/site-address";
import type { Database } from "../../store/database";

/** What is printed for a class that is on this server leads here, and not to the address that the coach publishes at. */
export const purposeOfClass = (database: Database, classId = ""): Purpose =>
  hostingTable(database).get(classId) ? "live" : "publishing";
