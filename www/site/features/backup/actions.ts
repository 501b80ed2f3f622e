/** Exporting and importing a backup, with what the visitor is told of it. */

import { continues } from "../../../engine/positions";
import type { Language } from "../../../messages/language";
import { hasBegun } from "../../../play/game-state";
import { bringBack, exportBackup, type Imported, importBackup } from "../../model/backup/backup-file";
import { gameIdOf } from "../../model/games/games";
import { download } from "../../ui/download";
import { LABELS } from "../../ui/messages";
import type { Site } from "../../ui/site";
import { FILE_NAME } from "./kept-file";
import { BACKUP_MESSAGES } from "./messages";

/** The kinds that the visitor is told a number of. */
const COUNTED = ["game", "puzzle", "study", "class", "pupil", "set", "handin", "tournament"] as const;

export async function saveBackup({ store, notices }: Site): Promise<void> {
  const text = await exportBackup(store).catch(() => null);
  if (text === null) return notices.show({ text: (language) => BACKUP_MESSAGES(language).notRead });
  download(FILE_NAME, new Blob([text], { type: "application/json" }));
  store.setDevice({ copiedAt: Date.now() });
}

function describe(
  { changed, removed, deletedHere, hasUnreadable }: Imported,
  players: string[],
  language: Language,
): string {
  const texts = BACKUP_MESSAGES(language);
  const count = (name: string, entries = changed): number =>
    entries.filter(({ kind }) => kind === name).length;
  const counts = (entries: Imported["changed"]): string[] =>
    COUNTED.flatMap((kind) => (count(kind, entries) > 0 ? [texts.counts[kind](count(kind, entries))] : []));
  const hasOthers = changed.length > COUNTED.reduce((sum, kind) => sum + count(kind), players.length);
  const added = [
    ...(players.length > 0 ? [texts.players(players)] : []),
    ...counts(changed),
    ...(hasOthers ? [texts.others] : []),
  ];
  const [list, gone] = [new Intl.ListFormat(language), counts(removed)];
  const said = [
    added.length > 0 && texts.imported(list.format(added)),
    gone.length > 0 && texts.removed(list.format(gone)),
    deletedHere.length > 0 && texts.deletedHere(list.format(counts(deletedHere)) || texts.others),
  ].filter(Boolean);
  return [said.join(" ") || texts.nothingNew, hasUnreadable && texts.setAside].filter(Boolean).join(" ");
}

export async function restoreBackup({ store, game, notices }: Site, text: string): Promise<void> {
  const known = store.players.list().map(({ id }) => id);
  const imported = await importBackup(store, text);
  if (typeof imported === "string")
    return notices.show({ text: (language) => BACKUP_MESSAGES(language)[imported] });
  // The board takes up its own game where the file has it further on. An empty one takes the newest unfinished game.
  const shown = game.current.game;
  const ids = new Set(imported.changed.filter(({ kind }) => kind === "game").map(({ id }) => id));
  const brought = store.games.list().filter(({ id }) => ids.has(id));
  const next = hasBegun(shown)
    ? brought.find(({ id, record }) => gameIdOf(id) === shown.id && continues(record, shown.position.record))
    : brought.find(({ result }) => !result);
  if (next) game.resume(next);
  else game.sync(true);
  const players = store.players.list().flatMap(({ id, label }) => (known.includes(id) ? [] : [label]));
  const action = {
    label: (language: Language) => LABELS(language).restore,
    run: () => bringBack(store, imported),
  };
  notices.show({
    text: (language) => describe(imported, players, language),
    ...(imported.deletedHere.length > 0 && { action }),
  });
}
