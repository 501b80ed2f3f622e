/** Exporting and importing a backup, with what the visitor is told of it. */
import { batch } from "@preact/signals";
import { continues } from "../../engine/positions";
import { hasBegun } from "../../play/game-state";
import type { Site } from "../site";
import { gameIdOf } from "../store/games";
import { download } from "../ui/download";
import { exportBackup, importBackup } from "./backup-file";
import { BACKUP_MESSAGES } from "./messages";

export function saveBackup({ store }: Site): void {
  download("sinapsis-backup.json", new Blob([exportBackup(store.local)], { type: "application/json" }));
}

/** Says, once on a device, that the browser may erase what is stored. */
export function adviseBackup(site: Site): void {
  site.store.setDevice({ backupAdvised: "yes" });
  site.notices.show({
    text: (language) => BACKUP_MESSAGES(language).mayBeErased,
    action: { label: (language) => BACKUP_MESSAGES(language).saveCopy, run: () => saveBackup(site) },
    isLasting: true,
    isQuiet: true,
  });
}

export function restoreBackup({ store, game, notices }: Site, text: string): void {
  const added = batch(() => importBackup(store.local, text));
  if (typeof added === "string") {
    notices.show({ text: (language) => BACKUP_MESSAGES(language)[added] });
    return;
  }
  // The board takes up its own game where the file has it further on. An empty one takes the newest unfinished game.
  const shown = game.current.game;
  const brought = store.games.list().filter(({ id }) => added.games.includes(`game:${store.player}:${id}`));
  const next = hasBegun(shown)
    ? brought.find(({ id, record }) => gameIdOf(id) === shown.id && continues(record, shown.position.record))
    : brought.find(({ result }) => !result);
  if (next) game.resume(next);
  else game.sync();
  const { isSaved } = store.local;
  notices.show({
    text(language) {
      const texts = BACKUP_MESSAGES(language);
      const { players, games, puzzles, studies, classes, sets, handIns, tournaments, others, unreadable } =
        added;
      const parts = [
        players.length > 0 && texts.players(players),
        games.length > 0 && texts.games(games.length),
        puzzles > 0 && texts.puzzles(puzzles),
        studies > 0 && texts.studies(studies),
        classes > 0 && texts.classes(classes),
        sets > 0 && texts.sets(sets),
        handIns > 0 && texts.handIns(handIns),
        tournaments > 0 && texts.tournaments(tournaments),
        others > 0 && texts.others,
      ].filter((part) => part !== false);
      const summary =
        parts.length > 0 ? texts.imported(new Intl.ListFormat(language).format(parts)) : texts.nothingNew;
      return [summary, unreadable > 0 && texts.setAside, !isSaved && texts.unkept].filter(Boolean).join(" ");
    },
  });
}
