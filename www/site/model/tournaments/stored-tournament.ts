/** A stored tournament, as the engine reads it. */
import { applyEdit, type Overview, overviewOf } from "../../../engine/tournaments";
import { countRounds, fromFields } from "./fields";
import type { StoredTournament, TournamentFields } from "./kinds";

/**
 * `null` if it cannot be read. A round that one desk paired while another took back what it stands on is left out
 * until that is put right.
 */
export function readTournament(fields: TournamentFields): (StoredTournament & { overview: Overview }) | null {
  for (let rounds = countRounds(fields); rounds >= 0; rounds--) {
    try {
      const stored = fromFields(fields, rounds);
      return { ...stored, text: applyEdit(stored.text, () => {}), overview: overviewOf(stored.text) };
    } catch {
      // The rounds before it may still be whole.
    }
  }
  return null;
}
