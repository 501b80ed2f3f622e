export { exportBackup, importBackup } from "../../../../www/site/backup/backup-file.ts";
export { gradeToPlay, nextPuzzle } from "../../../../www/site/puzzles/next-puzzle.ts";
export { CurrentGame } from "../../../../www/site/store/current-game.ts";
export * as names from "../../../../www/site/store/names.ts";
export { SafeStorage } from "../../../../www/site/store/safe-storage.ts";
export { Store } from "../../../../www/site/store/store.ts";
export * as participants from "../../../../www/site/store/participants.ts";
