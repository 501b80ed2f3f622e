/** Opens a tournament's file, from whichever page it came in on. */
import { loadTournaments } from "../../../engine/tournaments";
import type { Site } from "../../ui/site";
import { deskAddress } from "./addresses";
import { importFile } from "./desk-file";
import { DESK_MESSAGES } from "./messages";

export async function openFile({ store, router, notices }: Site, file: string): Promise<void> {
  await loadTournaments();
  const id = importFile(store.database, file);
  if (id) router.go(deskAddress("rounds", id));
  else notices.show({ text: (language) => DESK_MESSAGES(language).list.unreadable });
}
