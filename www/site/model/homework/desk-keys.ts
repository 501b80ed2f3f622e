/** The keys with which this device's coach opens hand-ins. */

import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import { Table } from "../../store/table";
import { HOSTING } from "../classroom/kinds";
import { DESK_KEY } from "./kinds";
import { newDeskSecret, publicKeyOf } from "./seal";

const CODE_DIGITS = 4;

/** What people call a desk by. */
export const deskCode = (key: string): string =>
  String(Number.parseInt(checksum(key).slice(0, -2), 36)).slice(-CODE_DIGITS);

/** The public keys, from the oldest. */
export function listDeskKeys(database: Database): string[] {
  const keys = new Table(database, DESK_KEY).list();
  return keys.sort((a, b) => a.began - b.began || (a.id < b.id ? -1 : 1)).map(({ id }) => id);
}

/** It rejects if it cannot be stored. */
export async function keepDeskKey(database: Database, secret: string): Promise<void> {
  const [table, key] = [new Table(database, DESK_KEY), publicKeyOf(secret)];
  if (!table.get(key)) await database.receive([table.draft(key, { secret, began: Date.now() })]);
}

/**
 * The public key for a class's sets: one that the desk's other computers have too, if it uses a server. The first
 * call makes it. It rejects if it cannot be stored.
 */
export async function deskKey(database: Database, classId = ""): Promise<string> {
  if (listDeskKeys(database).length === 0) await keepDeskKey(database, newDeskSecret());
  const hosted = new Table(database, HOSTING);
  return (hosted.get(classId) ?? hosted.list()[0])?.desk ?? (listDeskKeys(database)[0] as string);
}

export function deskSecret(database: Database, key: string): string | undefined {
  return new Table(database, DESK_KEY).get(key)?.secret;
}
