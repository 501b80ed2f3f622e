/** The keys that open a server's classes. They are made from secrets, which the server is never sent as keys. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Database } from "../../store/database";
import { deskSecret } from "../homework/desk-keys";
import { hostingTable } from "./memberships";

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const keyOfDesk = (secret: string): string => digest(`desk ${secret}`);
export const keyOfMember = (secret: string): string => digest(`member ${secret}`);
/** What the server knows a card's key by. */
export const hashOfCard = (secret: string): string => digest(keyOfMember(secret));

/** The key to a class or a tournament that this device's desk has on the server. */
export function keyOfHosted(database: Database, id: string): string | undefined {
  const secret = deskSecret(database, hostingTable(database).get(id)?.desk ?? "");
  return secret && keyOfDesk(secret);
}
