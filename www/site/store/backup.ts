/** Everything in the vault as one file, and back. Importing adds to what is there. */
import { type Preferences, readerFor, readGame, readTexts, type SavedGame } from "./formats";
import { decode, type Fields, fingerprint, isFields, type Vault, VERSION } from "./vault";

const FORMAT = "sinapsis-backup";
export const MAX_BACKUP_BYTES = 20_000_000;

export type Imported = { entries: number; aside: number; kept: boolean } | "not-a-backup" | "newer";

export function exportBackup(vault: Vault): string {
  const entries: Fields = {};
  const unread: Fields = {};
  for (const key of vault.keys().sort()) {
    const text = vault.text(key) ?? "";
    if (decode(text, readerFor(key))) entries[key] = JSON.parse(text);
    else unread[key] = text;
  }
  return JSON.stringify({ format: FORMAT, v: VERSION, entries, unread });
}

function parse(text: string): Fields | null {
  try {
    const file: unknown = JSON.parse(text);
    return isFields(file) && file.format === FORMAT ? file : null;
  } catch {
    return null;
  }
}

/** A game that has gone another way here than in the file is kept in both forms. */
function keyFor(vault: Vault, key: string, game: SavedGame): string | null {
  const here = vault.read(key, readGame);
  if (!here) return key;
  if (here.record.startsWith(game.record)) return null;
  return game.record.startsWith(here.record) ? key : `${key}-${fingerprint(game.record)}`;
}

function withFurthestLesson(vault: Vault, key: string, settings: Preferences): Preferences {
  const { lesson } = vault.read(key, readTexts) ?? {};
  return Number(lesson) > Number(settings.lesson ?? 0) ? { ...settings, lesson } : settings;
}

export function importBackup(vault: Vault, text: string): Imported {
  const file = parse(text);
  if (typeof file?.v === "number" && file.v > VERSION) return "newer";
  if (file?.v !== VERSION || !isFields(file.entries)) return "not-a-backup";
  const unread = Object.entries(isFields(file.unread) ? file.unread : {});
  const texts = [...Object.entries(file.entries), ...unread].map(
    ([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)] as const,
  );
  const result = { entries: 0, aside: 0, kept: true };
  for (const [key, entry] of texts) {
    const reader = readerFor(key);
    const found = decode(entry, reader);
    const value = found && key.startsWith("settings:") ? withFurthestLesson(vault, key, found) : found;
    const place = value && reader === readGame ? keyFor(vault, key, value as SavedGame) : key;
    const kept = !value ? vault.setAside(key, entry) : place === null || vault.write(place, value, reader);
    result[value ? "entries" : "aside"]++;
    result.kept &&= kept;
  }
  return result;
}
