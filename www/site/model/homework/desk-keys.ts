/** The keys with which this device's coach opens hand-ins. */

import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import { Table } from "../../store/table";
import { DESK_KEY } from "./kinds";
import { newKeyPair } from "./seal";

const CODE_DIGITS = 4;

/** What people call a desk by. */
export const deskCode = (key: string): string =>
  String(Number.parseInt(checksum(key).slice(0, -2), 36)).slice(-CODE_DIGITS);

/** The public keys, from the oldest. */
export function listDeskKeys(database: Database): string[] {
  const keys = new Table(database, DESK_KEY).list();
  return keys.sort((a, b) => a.began - b.began || (a.id < b.id ? -1 : 1)).map(({ id }) => id);
}

/** The public key for a set's link. The first call makes it. It rejects if it cannot be stored. */
export async function deskKey(database: Database): Promise<string> {
  if (listDeskKeys(database).length === 0) {
    const { key, secret } = newKeyPair();
    await database.receive([new Table(database, DESK_KEY).draft(key, { secret, began: Date.now() })]);
  }
  return listDeskKeys(database)[0] as string;
}

export function deskSecret(database: Database, key: string): string | undefined {
  return new Table(database, DESK_KEY).get(key)?.secret;
}
